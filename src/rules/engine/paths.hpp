#pragma once

#include <memory>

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

// Distance fields, shared by the monsters that move alike towards one goal.
class Paths {
public:
    // Spread far enough to compare the monster's cell with all its neighbours; null if there is no way.
    const DistanceField* towards(Scene scene, const Actor& monster, Point goal);
    // Whenever terrain or clouds change.
    void forget() { fields_.clear(); }

private:
    struct Field {
        Field(Traits how, Point to, BitGrid cells)
            : gait(how), goal(to), passable(std::move(cells)), distances(passable, to) {}

        Traits gait;
        Point goal;
        BitGrid passable;
        DistanceField distances;
    };

    std::vector<std::unique_ptr<Field>> fields_;
};

}  // namespace ark::rules
