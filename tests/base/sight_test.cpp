#include "base/grid/sight.hpp"

#include <set>

#include "base/dice.hpp"
#include "base/lists.hpp"
#include "support/catch.hpp"
#include "support/random_grid.hpp"

namespace ark {
namespace {

// The algorithm as published: rows of a quadrant scanned between two exact fractions.
class ReferenceSight {
public:
    ReferenceSight(const BitGrid& transparent, Point eye) : transparent_(transparent), eye_(eye), seen_{eye} {
        for (const Point forward : {Point{0, -1}, Point{0, 1}, Point{1, 0}, Point{-1, 0}})
            scan(forward, 1, {-1, 1}, {1, 1});
    }

    const std::set<Point>& seen() const { return seen_; }

private:
    struct Fraction {
        int top;
        int bottom;
    };

    static int floor_of(int top, int bottom) { return top / bottom - (top % bottom < 0 ? 1 : 0); }

    void scan(Point forward, int depth, Fraction start, Fraction end) {
        if (depth > sight_radius) return;
        const int first = floor_of(2 * depth * start.top + start.bottom, 2 * start.bottom);
        const int last = -floor_of(end.bottom - 2 * depth * end.top, 2 * end.bottom);
        bool was_wall = false;
        for (int column = first; column <= last; ++column) {
            const Point cell = eye_ + forward * depth + Point{forward.y, forward.x} * column;
            const bool is_wall = !transparent_[cell];
            const bool is_symmetric =
                column * start.bottom >= depth * start.top && column * end.bottom <= depth * end.top;
            if ((is_wall || is_symmetric) && distance_squared(eye_, cell) <= 64 && transparent_.size().contains(cell))
                seen_.insert(cell);
            if (column > first && was_wall && !is_wall) start = {2 * column - 1, 2 * depth};
            if (column > first && !was_wall && is_wall) scan(forward, depth + 1, start, {2 * column - 1, 2 * depth});
            was_wall = is_wall;
        }
        if (first <= last && !was_wall) scan(forward, depth + 1, start, end);
    }

    const BitGrid& transparent_;
    Point eye_;
    std::set<Point> seen_;
};

template <class Check>
void for_many_eyes(Check&& check) {
    Dice dice{2026};
    for (int map = 0; map < 120; ++map) {
        const BitGrid transparent = test::random_grid(dice, 100 - dice.below(45));
        for (int eye = 0; eye < 20; ++eye) check(transparent, test::random_cell(dice, transparent.size()));
    }
}

TEST_CASE("sight equals the exact-fraction reference") {
    for_many_eyes([](const BitGrid& transparent, Point eye) {
        std::set<Point> seen;
        sight_from(transparent, eye).for_each([&](Point cell) { seen.insert(cell); });
        REQUIRE((seen == ReferenceSight{transparent, eye}.seen()));
    });
}

TEST_CASE("whoever is seen sees back, and can be shot") {
    for_many_eyes([](const BitGrid& transparent, Point eye) {
        if (!transparent[eye]) return;
        int faults = 0;
        sight_from(transparent, eye).for_each([&](Point cell) {
            if (!transparent[cell] || cell == eye) return;
            faults +=
                sight_from(transparent, cell)[eye] && contains(ray(transparent, eye, cell, distance(eye, cell)), cell)
                    ? 0
                    : 1;
        });
        REQUIRE(faults == 0);
    });
}

}  // namespace
}  // namespace ark
