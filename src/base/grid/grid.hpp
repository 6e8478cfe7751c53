#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

#include "base/grid/geometry.hpp"

// A rectangle of values, one for each cell.
namespace ark {

template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = {})
        : size_(size), cells_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), fill) {}

    Size size() const { return size_; }
    bool contains(Point p) const { return size_.contains(p); }
    T& operator[](Point p) { return cells_[offset(p)]; }
    const T& operator[](Point p) const { return cells_[offset(p)]; }

    // Row by row.
    auto begin() { return cells_.begin(); }
    auto end() { return cells_.end(); }
    auto begin() const { return cells_.begin(); }
    auto end() const { return cells_.end(); }

    bool operator==(const Grid&) const = default;

private:
    std::size_t offset(Point p) const {
        assert(contains(p));
        const int index = p.y * size_.width + p.x;
        return static_cast<std::size_t>(index);
    }

    Size size_;
    std::vector<T> cells_;
};

}  // namespace ark
