#pragma once

#include "base/distance_field.hpp"
#include "rules/engine/scene.hpp"

namespace ark::rules {

// Whether its body can be on the cell at all, whoever else is there.
bool can_stand(Scene scene, const Actor& actor, Point cell);
// Whether it would choose to step there, or to open the door there.
bool would_enter(Scene scene, const Actor& monster, Point cell);
// Whether staying on the cell would hurt it.
bool is_harmful(Scene scene, const Actor& actor, Point cell);

// The free, harmless cell nearest on foot, the origin included.
std::optional<Point> free_cell_near(Scene scene, const Actor& actor, Point origin, int limit);

// The steps that are left to a goal from each neighbouring cell.
struct Remoteness {
    static constexpr int most_detour = 3;  // Any way longer than the shortest by more counts as just so much longer.

    std::array<int, steps.size()> by_direction{};
    int least = 0;
};

// None if the monster has no way there.
std::optional<Remoteness> remoteness_of(Scene scene, const Actor& monster, Point goal);

}  // namespace ark::rules
