#include "base/grid/window.hpp"
#include "support/catch.hpp"
#include "support/random_grid.hpp"

namespace ark {
namespace {

template <class Test>
std::vector<Point> cells_where(Size size, Test holds) {
    std::vector<Point> cells;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (holds(Point{x, y})) cells.push_back({x, y});
    return cells;
}

template <class Set>
std::vector<Point> listed(const Set& set) {
    std::vector<Point> cells;
    set.for_each([&](Point cell) { cells.push_back(cell); });
    return cells;
}

template <class Set>
bool touches(const Set& set, Point cell) {
    return set[cell] || std::ranges::any_of(steps, [&](Point step) { return set[cell + step]; });
}

TEST_CASE("work on a whole grid gives what work on each cell gives") {
    Dice dice{3};
    for (int map = 0; map < 100; ++map) {
        const BitGrid one = test::random_grid(dice, dice.between(0, 60));
        const Size size = one.size();
        Grid<std::uint8_t> bytes{size};
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(dice.next());
        const int bit = map % 8;
        const BitGrid other = cells_with_bit(bytes, bit);
        REQUIRE((listed(other) == cells_where(size, [&](Point cell) { return (bytes[cell] >> bit & 1) != 0; })));
        REQUIRE((listed(one & other) == cells_where(size, [&](Point cell) { return one[cell] && other[cell]; })));
        REQUIRE((listed(one | ~other) == cells_where(size, [&](Point cell) { return one[cell] || !other[cell]; })));
        REQUIRE((listed(one.grown()) == cells_where(size, [&](Point cell) { return touches(one, cell); })));

        const std::vector<Point> cells = listed(one);
        REQUIRE(one.count() == std::ssize(cells));
        REQUIRE(one.any() == !cells.empty());
        for (int index = 0; index < one.count(); index += 7) REQUIRE((one.nth(index) == cells[index]));
    }
}

TEST_CASE("a window holds the cells near its centre, across a strip's edge too") {
    Dice dice{4};
    for (int map = 0; map < 300; ++map) {
        const BitGrid grid = test::random_grid(dice, 20);
        const Point centre = test::random_cell(dice, grid.size());
        const Window window = Window::of(grid, centre);
        const auto is_near = [&](Point cell) { return distance(cell, centre) <= sight_radius; };
        REQUIRE((listed(window) == cells_where(grid.size(), [&](Point cell) { return grid[cell] && is_near(cell); })));
        const Window grown = window.grown();
        REQUIRE(cells_where(grid.size(), [&](Point cell) {
                    return grown[cell] != (is_near(cell) && touches(window, cell));
                }).empty());
    }
}

}  // namespace
}  // namespace ark
