#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace ark {

// One row of a map; bit x is column x.
using BitRow = __uint128_t;

constexpr BitRow column_bit(int x) { return BitRow{1} << x; }
constexpr BitRow widened(BitRow row) { return row | row << 1 | row >> 1; }

constexpr int lowest_column(BitRow row) {
    const auto low = static_cast<std::uint64_t>(row);
    return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(row >> 64));
}

// A set of cells. Cells beyond the map are never in it.
class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(Size size, bool fill = false)
        : size_(size), rows_(static_cast<std::size_t>(size.height), fill ? full_row() : 0) {}

    Size size() const { return size_; }
    BitRow full_row() const { return size_.width == max_map_side ? ~BitRow{0} : column_bit(size_.width) - 1; }

    bool operator[](Point p) const { return size_.contains(p) && (row(p.y) >> p.x & 1) != 0; }
    void set(Point p, bool value = true) {
        assert(size_.contains(p));
        row(p.y) = value ? row(p.y) | column_bit(p.x) : row(p.y) & ~column_bit(p.x);
    }

    BitRow& row(int y) { return rows_[static_cast<std::size_t>(y)]; }
    BitRow row(int y) const { return rows_[static_cast<std::size_t>(y)]; }
    BitRow row_or_none(int y) const { return y >= 0 && y < size_.height ? row(y) : 0; }

    bool any() const;
    int count() const;
    BitGrid operator~() const;
    BitGrid& operator&=(const BitGrid& other);
    BitGrid& operator|=(const BitGrid& other);
    BitGrid& operator-=(const BitGrid& other);
    friend BitGrid operator&(BitGrid a, const BitGrid& b) { return std::move(a &= b); }
    friend BitGrid operator|(BitGrid a, const BitGrid& b) { return std::move(a |= b); }
    friend BitGrid operator-(BitGrid a, const BitGrid& b) { return std::move(a -= b); }

    // These cells and their eight neighbours.
    BitGrid grown() const;

    // In reading order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (int y = 0; y < size_.height; ++y)
            for (BitRow rest = row(y); rest != 0; rest &= rest - 1) visit(Point{lowest_column(rest), y});
    }

    bool operator==(const BitGrid&) const = default;

private:
    Size size_;
    std::vector<BitRow> rows_;
};

}  // namespace ark
