#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/bit_grid.hpp"

namespace ark {

inline constexpr int sight_radius = 8;

// A set of the cells within sight_radius steps of a centre: small enough to work on every turn.
struct Window {
    static constexpr int side = 2 * sight_radius + 1;
    static constexpr std::uint32_t full_row = (1U << side) - 1;

    Point centre;
    std::array<std::uint32_t, side> rows{};

    // The part of a grid around a centre that lies on it.
    static Window of(const BitGrid& grid, Point centre) {
        Window window{centre};
        const int top = centre.y - sight_radius;
        const int left = centre.x - sight_radius;
        const int end = std::min(side, grid.size().height - top);
        for (int i = std::max(0, -top); i < end; ++i) {
            const BitRow row = grid.row(top + i);
            const auto bits =
                left < 0 ? static_cast<std::uint32_t>(row) << -left : static_cast<std::uint32_t>(row >> left);
            window.rows[static_cast<std::size_t>(i)] = bits & full_row;
        }
        return window;
    }

    // The cells within_radius of the centre.
    static Window disc(Point centre, int radius);

    bool operator[](Point p) const {
        const Point local = p - centre + Point{sight_radius, sight_radius};
        return Size{side, side}.contains(local) && (rows[static_cast<std::size_t>(local.y)] >> local.x & 1U) != 0;
    }

    // The other window must have the same centre.
    Window operator&(Window other) const {
        for (std::size_t i = 0; i < rows.size(); ++i) other.rows[i] &= rows[i];
        return other;
    }
    Window operator|(Window other) const {
        for (std::size_t i = 0; i < rows.size(); ++i) other.rows[i] |= rows[i];
        return other;
    }
    Window operator-(Window other) const {
        for (std::size_t i = 0; i < rows.size(); ++i) other.rows[i] = rows[i] & ~other.rows[i];
        return other;
    }

    bool any() const { return rows != decltype(rows){}; }

    // These cells and their eight neighbours.
    Window grown() const;

    // In reading order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        // Most windows are nearly empty: finding their rows first spares a guess per row.
        std::uint32_t filled = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) filled |= static_cast<std::uint32_t>(rows[i] != 0) << i;
        const Point corner = centre - Point{sight_radius, sight_radius};
        for (; filled != 0; filled &= filled - 1) {
            const int y = std::countr_zero(filled);
            for (std::uint32_t rest = rows[static_cast<std::size_t>(y)]; rest != 0; rest &= rest - 1)
                visit(corner + Point{std::countr_zero(rest), y});
        }
    }

    bool operator==(const Window&) const = default;
};

}  // namespace ark
