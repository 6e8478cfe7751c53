#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/grid/bit_grid.hpp"

// A small set of the cells around one point, such as a field of view.
namespace ark {

inline constexpr int sight_radius = 8;

// A set of the cells within sight_radius steps of a centre: small enough to work on every turn.
struct Window {
    static constexpr int side = 2 * sight_radius + 1;
    static constexpr std::uint32_t full_row = (1U << side) - 1;

    // Four rows, which the compiler maps to SSE2 or NEON.
    using Band = std::uint32_t __attribute__((vector_size(16)));
    static constexpr std::size_t band_rows = 4;
    static constexpr std::size_t band_count = 5;

    Point centre;
    std::array<Band, band_count> bands{};  // The rows past the last are empty.

    // The part of a grid around a centre; empty if that lies beyond it.
    static Window of(const BitGrid& grid, Point centre) {
        static_assert(BitGrid::margin > sight_radius);
        Window window{centre};
        if (!grid.size().contains(centre)) return window;
        window.add_strip(grid.strip(0), centre.x - sight_radius);
        if (grid.strips() == 2) window.add_strip(grid.strip(1), centre.x - sight_radius - strip_width);
        return window;
    }

    // The cells within_radius of the centre.
    static Window disc(Point centre, int radius);
    // The cells within so many steps of the centre, but for that itself.
    static Window around(Point centre, int steps_away);

    std::uint32_t row(int index) const {
        const auto at = static_cast<std::size_t>(index);
        return bands[at / band_rows][at % band_rows];
    }

    bool operator[](Point p) const {
        const Point local = p - centre + Point{sight_radius, sight_radius};
        return Size{side, side}.contains(local) && (row(local.y) >> local.x & 1U) != 0;
    }

    // The other window must have the same centre.
    Window operator&(const Window& other) const {
        return combined(other, [](Band a, Band b) { return a & b; });
    }
    Window operator|(const Window& other) const {
        return combined(other, [](Band a, Band b) { return a | b; });
    }
    Window operator-(const Window& other) const {
        return combined(other, [](Band a, Band b) { return a & ~b; });
    }

    bool any() const { return merged(bands[0] | bands[1] | bands[2] | bands[3] | bands[4]) != 0; }

    // These cells and their eight neighbours.
    Window grown() const;

    // In reading order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        // Most windows are nearly empty: finding their rows first spares a guess per row.
        Band found{};
#pragma GCC unroll 5
        for (std::size_t i = 0; i < band_count; ++i)
            found |= __builtin_convertvector(bands[i] != 0, Band) & Band{1, 2, 4, 8} << (band_rows * i);
        std::uint32_t filled = merged(found);
        const Point corner = centre - Point{sight_radius, sight_radius};
        for (; filled != 0; filled &= filled - 1) {
            const int y = std::countr_zero(filled);
            for (std::uint32_t rest = row(y); rest != 0; rest &= rest - 1)
                visit(corner + Point{std::countr_zero(rest), y});
        }
    }

    bool operator==(const Window& other) const {
        return centre == other.centre && !((*this - other) | (other - *this)).any();
    }

private:
    static std::uint32_t merged(Band rows) {
        rows |= __builtin_shufflevector(rows, rows, 2, 3, 0, 1);
        return (rows | __builtin_shufflevector(rows, rows, 1, 0, 3, 2))[0];
    }

    template <class Combine>
    Window combined(const Window& other, Combine combine) const {
        return {
            centre,
            {combine(bands[0], other.bands[0]), combine(bands[1], other.bands[1]), combine(bands[2], other.bands[2]),
             combine(bands[3], other.bands[3]), combine(bands[4], other.bands[4])}};
    }

    // `left` is the window's first column, counted from the strip's.
    void add_strip(const BitWord* strip, int left) {
        if (left <= -side || left >= strip_width) return;
        const BitWord* const top = strip + centre.y - sight_radius;
        const auto cut = [&](std::size_t first) {
            return std::bit_cast<Band>(pair_at(top + first) >> std::max(0, left) << std::max(0, -left));
        };
        static_assert(std::endian::native == std::endian::little);
#pragma GCC unroll 4
        for (std::size_t i = 0; i + 1 < band_count; ++i)
            bands[i] |= __builtin_shufflevector(cut(band_rows * i), cut(band_rows * i + 2), 0, 2, 4, 6) & full_row;
        bands.back() |= cut(side - 1) & Band{full_row, 0, 0, 0};
    }
};

}  // namespace ark
