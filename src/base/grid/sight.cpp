#include "base/grid/sight.hpp"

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

// One lane for each octant, which the compiler maps to SSE2 or NEON: the steep ones of NW, NE, SW and SE, then
// the shallow ones.
using Octants = std::uint16_t __attribute__((vector_size(16)));
// By distance north or south. A lane holds its half of that row, the middle column included.
using HalfRows = std::array<Octants, sight_radius + 1>;

// A lane has room for only half of the sectors, but few cells touch both halves.
constexpr int half_sectors = 12;
static_assert(sector_edges.count == 2 * half_sectors + 1);
using Sectors = std::array<Octants, 2>;
constexpr std::uint16_t half_of(std::uint32_t sectors, int half) {
    return static_cast<std::uint16_t>(sectors >> (half * half_sectors) & ((1U << half_sectors) - 1));
}

Octants where_none(Octants lanes) { return __builtin_convertvector(lanes == 0, Octants); }
Octants steep_and_shallow(Octants steep, Octants shallow) {
    return std::bit_cast<Octants>(
        __builtin_shufflevector(std::bit_cast<WordPair>(steep), std::bit_cast<WordPair>(shallow), 0, 3));
}

// Only the steep lanes of `seen_steep` count, and only the shallow ones of `seen_shallow`.
struct Lighting {
    const HalfRows& open;
    Sectors lit{~Octants{}, ~Octants{}};
    HalfRows seen_steep{};
    HalfRows seen_shallow{};

    template <int Depth, int Column>
    [[gnu::always_inline]] void light_cell(Sectors& shade) {
        if constexpr (Column <= Depth && Depth * Depth + Column * Column <= sight_radius * sight_radius) {
            constexpr CellSectors cell = sectors_of(Depth, Column);
            constexpr auto west = [](int dx) { return static_cast<std::uint16_t>(1U << (sight_radius - dx)); };
            constexpr auto east = [](int dx) { return static_cast<std::uint16_t>(1U << dx); };
            constexpr Octants bit{west(Column), east(Column), west(Column), east(Column),
                                  west(Depth),  east(Depth),  west(Depth),  east(Depth)};
            const Octants is_wall = where_none(steep_and_shallow(open[Depth], open[Column]) & bit);
            Octants light{};
#pragma GCC unroll 2
            for (int half = 0; half < 2; ++half) {
                const Octants blocked = is_wall & half_of(cell.covered, half);
                light |= lit[half] & (blocked | half_of(cell.centre, half));
                shade[half] |= blocked;
            }
            const Octants seen = ~where_none(light) & bit;
            seen_steep[Depth] |= seen;
            seen_shallow[Column] |= seen;
        }
    }

    template <int Depth, int... Columns>
    [[gnu::always_inline]] void light_row(std::integer_sequence<int, Columns...> /*columns*/) {
        Sectors shade{};
        (light_cell<Depth, Columns>(shade), ...);
        lit = {lit[0] & ~shade[0], lit[1] & ~shade[1]};
    }

    template <int... Rows>
    [[gnu::always_inline]] void light_all(std::integer_sequence<int, Rows...> columns) {
        (light_row<Rows + 1>(columns), ...);
    }
};

// Wall beyond the map casts shadows, but is no cell to be seen.
void clip(Window& window, Size size) {
    const Point corner = window.centre - Point{sight_radius, sight_radius};
    const int end = std::min(Window::side, size.width - corner.x);
    const std::uint32_t columns = ((1U << end) - 1) & (Window::full_row << std::max(0, -corner.x));
    Window::Band y = Window::Band{0, 1, 2, 3} + static_cast<std::uint32_t>(corner.y);
#pragma GCC unroll 5
    for (Window::Band& band : window.bands) {
        band &= __builtin_convertvector(y < static_cast<std::uint32_t>(size.height), Window::Band) & columns;
        y += Window::band_rows;
    }
}

// A row's western half in the low 16 bits, and its eastern in the high ones.
Window::Band halved(Window::Band rows) { return (rows & ((2U << sight_radius) - 1)) | rows >> sight_radius << 16; }
Window::Band made_whole(Window::Band halves) { return (halves & 0xffff) | halves >> 16 << sight_radius; }

template <int... Distances>
HalfRows half_rows_of(Window window, std::integer_sequence<int, Distances...> /*distances*/) {
    constexpr int rows = Window::band_rows;
    for (Window::Band& band : window.bands) band = halved(band);
    const auto both = [&]<int North, int South>() {
        return std::bit_cast<Octants>(__builtin_shufflevector(window.bands[North / rows], window.bands[South / rows],
                                                              North % rows, rows + South % rows, North % rows,
                                                              rows + South % rows));
    };
    return { both.template operator()<sight_radius - Distances, sight_radius + Distances>()... };
}

// The rows at these four distances: to the north with `Side` 0, and to the south with 1.
template <int Side>
Window::Band band_of(const HalfRows& seen, std::array<std::size_t, Window::band_rows> distances) {
    const auto two = [&](std::size_t first) {
        return __builtin_shufflevector(std::bit_cast<Window::Band>(seen[distances[first]]),
                                       std::bit_cast<Window::Band>(seen[distances[first + 1]]), Side, Side + 4,
                                       Side + 2, Side + 6);
    };
    return made_whole(__builtin_shufflevector(two(0), two(2), 0, 1, 4, 5) |
                      __builtin_shufflevector(two(0), two(2), 2, 3, 6, 7));
}

}  // namespace

Window sight_from(const BitGrid& transparent, Point eye) {
    const HalfRows open =
        half_rows_of(Window::of(transparent, eye), std::make_integer_sequence<int, sight_radius + 1>{});
    Lighting lighting{open};
    lighting.light_all(std::make_integer_sequence<int, sight_radius>{});
    HalfRows seen;
#pragma GCC unroll 9
    for (std::size_t dy = 0; dy < seen.size(); ++dy)
        seen[dy] = steep_and_shallow(lighting.seen_steep[dy], lighting.seen_shallow[dy]);
    Window window{
        eye,
        {band_of<0>(seen, {8, 7, 6, 5}), band_of<0>(seen, {4, 3, 2, 1}),
         band_of<1>(seen, {0, 1, 2, 3}) | Window::Band{1U << sight_radius, 0, 0, 0}, band_of<1>(seen, {4, 5, 6, 7}),
         band_of<1>(seen, {8, 8, 8, 8}) & Window::Band{Window::full_row, 0, 0, 0}}};
    clip(window, transparent.size());
    return window;
}

std::vector<Point> ray(const BitGrid& transparent, Point from, Point through, int length) {
    std::vector<Point> cells;
    const int span = distance(from, through);
    if (span == 0) return cells;
    cells.reserve(static_cast<std::size_t>(std::clamp(length, 0, max_map_side)));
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
