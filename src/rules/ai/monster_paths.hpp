#pragma once

#include "base/grid/distance_field.hpp"
#include "rules/read_context.hpp"

// Where a monster can stand, and how far it has to go.
namespace ark::rules {

// Whether its body can be on the cell at all, whoever else is there.
bool can_stand(ReadContext context, const Actor& actor, Point cell);
// Whether it would choose to step there, or to open the door there.
bool would_enter(ReadContext context, const Actor& monster, Point cell);
// Whether staying on the cell would hurt it.
bool is_harmful(ReadContext context, const Actor& actor, Point cell);

// The free, harmless cell nearest on foot, the origin included.
std::optional<Point> free_cell_near(ReadContext context, const Actor& actor, Point origin, int limit);

// The steps that are left to a goal from each neighbouring cell.
struct GoalDistances {
    static constexpr int most_detour = 3;  // Any way longer than the shortest by more counts as just so much longer.

    std::array<int, steps.size()> by_direction{};
    int least = 0;
};

// None if the monster has no way there. It must not stand on the goal.
std::optional<GoalDistances> goal_distances(ReadContext context, const Actor& monster, Point goal);

}  // namespace ark::rules
