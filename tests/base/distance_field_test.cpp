#include "base/grid/distance_field.hpp"

#include <deque>

#include "base/grid/grid.hpp"
#include "support/catch.hpp"
#include "support/random_grid.hpp"

namespace ark {
namespace {

Grid<int> breadth_first(const BitGrid& passable, Point source) {
    Grid<int> steps_to{passable.size(), DistanceField::unreached};
    steps_to[source] = 0;
    for (std::deque<Point> queue{source}; !queue.empty(); queue.pop_front()) {
        for (const Point step : steps) {
            const Point next = queue.front() + step;
            if (!passable[next] || steps_to[next] != DistanceField::unreached) continue;
            steps_to[next] = steps_to[queue.front()] + 1;
            queue.push_back(next);
        }
    }
    return steps_to;
}

int mismatches(const DistanceField& field, const Grid<int>& expected, int up_to) {
    int count = 0;
    BitGrid{expected.size(), true}.for_each([&](Point cell) {
        count += field[cell] == (expected[cell] <= up_to ? expected[cell] : DistanceField::unreached) ? 0 : 1;
        const auto around = field.around(cell);
        for (std::size_t i = 0; i < steps.size(); ++i) count += around[i] == field[cell + steps[i]] ? 0 : 1;
    });
    return count;
}

TEST_CASE("a distance field equals a breadth-first search, however far it has spread") {
    Dice dice{7};
    for (int map = 0; map < 150; ++map) {
        const BitGrid passable = test::random_grid(dice, dice.between(40, 100));
        const Point source = test::random_cell(dice, passable.size());
        const Grid<int> expected = breadth_first(passable, source);
        DistanceField field{passable, source};
        const int waves = dice.below(20);
        for (int wave = 0; wave < waves; ++wave) field.spread();
        REQUIRE(mismatches(field, expected, waves) == 0);
        field.spread_fully();
        REQUIRE(mismatches(field, expected, DistanceField::unreached) == 0);
    }
}

TEST_CASE("a field that keeps no distances reaches the same cells, wave by wave") {
    Dice dice{8};
    for (int map = 0; map < 50; ++map) {
        const BitGrid passable = test::random_grid(dice, dice.between(40, 100));
        const Point source = test::random_cell(dice, passable.size());
        DistanceField full{passable, source};
        DistanceField bare{passable, source, DistanceField::Keeps::reached};
        const Point cell = test::random_cell(dice, passable.size());
        while (full.spread()) {
            REQUIRE(bare.spread());
            REQUIRE(bare.reached() == full.reached());
            for (const Direction way : values_of<Direction>)
                REQUIRE(bare.reached_around(cell).has(way) == full.is_reached(cell + way));
        }
        CHECK(!bare.spread());
    }
}

TEST_CASE("a distance field follows the longest corridor that a map can hold") {
    BitGrid snake{Size{max_map_side, max_map_side}};
    for (int y = 0; y < max_map_side; ++y)
        snake.set_row(y, y % 2 == 0 ? snake.full_row() : column_bit(y % 4 == 1 ? max_map_side - 1 : 0));
    DistanceField field{snake, Point{0, 0}};
    field.spread_fully();
    CHECK(field.waves() > 8000);
    CHECK(mismatches(field, breadth_first(snake, {0, 0}), DistanceField::unreached) == 0);
}

}  // namespace
}  // namespace ark
