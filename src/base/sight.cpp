#include "base/sight.hpp"

#include <algorithm>
#include <utility>

namespace ark {
namespace {

// Within one octant, the edges of cells cut the slopes 0..1 into 24 sectors, and a wall shades
// whole sectors. So the light that is left is one word, and a cell is two constant masks.
struct Slope {
    int rise = 0;
    int run = 1;
};
constexpr bool operator<(Slope a, Slope b) { return a.rise * b.run < b.rise * a.run; }

struct SectorEdges {
    std::array<Slope, 33> slopes{};
    std::size_t count = 0;
};

constexpr SectorEdges sector_edges = [] {
    SectorEdges edges;
    const auto add = [&](Slope slope) {
        for (std::size_t i = 0; i < edges.count; ++i)
            if (!(edges.slopes[i] < slope) && !(slope < edges.slopes[i])) return;
        edges.slopes[edges.count++] = slope;
    };
    add({0, 1});
    add({1, 1});
    // Walls in the last row shade nothing.
    for (int depth = 1; depth < sight_radius; ++depth)
        for (int column = 0; column < depth; ++column) add({2 * column + 1, 2 * depth});
    std::sort(edges.slopes.begin(), edges.slopes.begin() + static_cast<std::ptrdiff_t>(edges.count),
              [](Slope a, Slope b) { return a < b; });
    return edges;
}();

struct CellSectors {
    std::uint32_t covered = 0;  // A wall is seen through any of these, and shades them all.
    std::uint32_t centre = 0;   // A floor is seen only if light reaches its centre.
};

constexpr CellSectors sectors_of(int depth, int column) {
    CellSectors cell;
    const Slope left{2 * column - 1, 2 * depth};
    const Slope right{2 * column + 1, 2 * depth};
    const Slope middle{column, depth};
    for (std::size_t i = 0; i + 1 < sector_edges.count; ++i) {
        const Slope start = sector_edges.slopes[i];
        const Slope end = sector_edges.slopes[i + 1];
        if (start < right && left < end) cell.covered |= 1U << i;
        if (!(middle < start) && !(end < middle)) cell.centre |= 1U << i;
    }
    return cell;
}

// One lane for each diagonal quarter: NW, NE, SW, SE. The compiler maps it to SSE2 or NEON.
using Quarters = std::uint32_t __attribute__((vector_size(16)));
using QuarterRows = std::array<Quarters, sight_radius + 1>;

Quarters where_zero(Quarters lanes) { return __builtin_convertvector(lanes == 0, Quarters); }

template <bool Steep, int Depth, int Column>
[[gnu::always_inline]] inline void light_cell(const QuarterRows& open, Quarters lit, Quarters& shade,
                                              QuarterRows& seen) {
    if constexpr (Column <= Depth && Depth * Depth + Column * Column <= sight_radius * sight_radius) {
        constexpr CellSectors cell = sectors_of(Depth, Column);
        constexpr std::size_t dy = Steep ? Depth : Column;
        constexpr int dx = Steep ? Column : Depth;
        constexpr std::uint32_t west = 1U << (sight_radius - dx);
        constexpr std::uint32_t east = 1U << (sight_radius + dx);
        constexpr Quarters bit{west, east, west, east};
        const Quarters blocked = where_zero(open[dy] & bit) & cell.covered;
        seen[dy] |= ~where_zero(lit & (blocked | cell.centre)) & bit;
        shade |= blocked;
    }
}

template <bool Steep, int Depth, int... Columns>
[[gnu::always_inline]] inline void light_row(const QuarterRows& open, Quarters& lit, QuarterRows& seen,
                                             std::integer_sequence<int, Columns...> /*columns*/) {
    Quarters shade{};
    (light_cell<Steep, Depth, Columns>(open, lit, shade, seen), ...);
    lit &= ~shade;
}

template <int... Rows>
[[gnu::always_inline]] inline void light_octants(const QuarterRows& open, QuarterRows& seen,
                                                 std::integer_sequence<int, Rows...> columns) {
    Quarters steep = ~Quarters{};
    Quarters shallow = steep;
    ((light_row<true, Rows + 1>(open, steep, seen, columns), light_row<false, Rows + 1>(open, shallow, seen, columns)),
     ...);
}

// Wall beyond the map casts shadows, but is no cell to be seen.
void clip(Window& window, Size size) {
    const Point corner = window.centre - Point{sight_radius, sight_radius};
    const int end = std::min(Window::side, size.width - corner.x);
    const std::uint32_t columns = ((1U << end) - 1) & (Window::full_row << std::max(0, -corner.x));
    for (int i = 0; i < Window::side; ++i) {
        const bool on_map = static_cast<unsigned>(corner.y + i) < static_cast<unsigned>(size.height);
        window.rows[static_cast<std::size_t>(i)] &= on_map ? columns : 0;
    }
}

}  // namespace

Window sight_from(const BitGrid& transparent, Point eye) {
    constexpr std::size_t middle = sight_radius;
    Window window = Window::of(transparent, eye);
    QuarterRows open;
    for (std::size_t dy = 0; dy <= middle; ++dy) {
        const std::uint32_t north = window.rows[middle - dy];
        const std::uint32_t south = window.rows[middle + dy];
        open[dy] = Quarters{north, north, south, south};
    }
    QuarterRows seen{};
    light_octants(open, seen, std::make_integer_sequence<int, sight_radius>{});
    for (std::size_t dy = 0; dy <= middle; ++dy) {
        window.rows[middle - dy] = seen[dy][0] | seen[dy][1];
        window.rows[middle + dy] = seen[dy][2] | seen[dy][3];
    }
    window.rows[middle] |= 1U << sight_radius;
    clip(window, transparent.size());
    return window;
}

std::vector<Point> ray(const BitGrid& transparent, Point from, Point through, int length) {
    std::vector<Point> cells;
    const int span = distance(from, through);
    if (span == 0) return cells;
    const Point slope = through - from;
    for (int step = 1; step <= length; ++step) {
        const auto rounded = [&](int half) {
            const auto along = [&](int d) { return sign(d) * ((2 * magnitude(d) * step + half) / (2 * span)); };
            return from + Point{along(slope.x), along(slope.y)};
        };
        // A ray exactly between two cells takes the open one, as light does.
        const Point inner = rounded(span - 1);
        const Point cell = transparent[inner] ? inner : rounded(span);
        if (!transparent.size().contains(cell)) break;
        cells.push_back(cell);
        if (!transparent[cell]) break;
    }
    return cells;
}

}  // namespace ark
