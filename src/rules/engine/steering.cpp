#include "rules/engine/mind.hpp"

namespace ark::rules {
namespace {

constexpr int guard_radius = 5;

bool has_straight_way(Scene scene, const Actor& monster, Point goal) {
    if (distance(monster.at, goal) > sight_radius) return false;
    const PlaceIndex& index = scene.index();
    for (Point cell = monster.at + step_towards(monster.at, goal); cell != goal; cell = cell + step_towards(cell, goal))
        if (!can_stand(scene, monster, cell) || index.hazards[cell] || index.fumes[cell] || index.occupied[cell])
            return false;
    return true;
}

// The step with the lowest cost below the ceiling.
template <class Cost>
std::optional<Direction> cheapest_step(Scene scene, const Actor& monster, int ceiling, Cost&& cost) {
    std::optional<Direction> best;
    for (const Direction direction : values_of<Direction>) {
        const Point cell = monster.at + direction;
        if (!can_step_to(scene, monster, cell)) continue;
        if (const int price = cost(cell); price < ceiling) {
            ceiling = price;
            best = direction;
        }
    }
    return best;
}

// Steps count first; among equals, the straight-line distance. The field may have spread further
// for another monster, so it is read only as far as it is sure to have spread for this one.
class Nearness {
public:
    Nearness(const DistanceField* field, Point from, Point goal) : field_(field), goal_(goal) {
        if (field == nullptr) return;
        for (const Point step : steps) nearest_ = std::min(nearest_, (*field)[from + step]);
    }

    int operator()(Point cell) const {
        return field_ == nullptr ? distance_squared(cell, goal_) : score(std::min((*field_)[cell], nearest_ + 3), cell);
    }
    int of_own(Point cell) const {
        return field_ == nullptr ? distance_squared(cell, goal_) : score(nearest_ + 1, cell);
    }
    int of_sidestep() const { return (nearest_ + 2) * tie_span; }

private:
    static constexpr int tie_span = 2 * max_map_side * max_map_side;
    int score(int steps_left, Point cell) const { return steps_left * tie_span + distance_squared(cell, goal_); }

    const DistanceField* field_;
    Point goal_;
    int nearest_ = DistanceField::unreached;
};

}  // namespace

bool can_step_to(Scene scene, const Actor& monster, Point cell) {
    if (monster.has(Trait::rooted) || scene.index().occupied[cell] || !would_enter(scene, monster, cell)) return false;
    return !monster.has(Trait::guards) ||
           distance(cell, monster.home) <= std::max(guard_radius, distance(monster.at, monster.home));
}

std::optional<Direction> step_towards_goal(Scene scene, const Actor& monster, Point goal, Paths& paths) {
    if (monster.has(Trait::rooted) || monster.at == goal) return std::nullopt;
    if (const auto straight = direction_towards(monster.at, goal);
        straight && has_straight_way(scene, monster, goal) && can_step_to(scene, monster, monster.at + *straight))
        return straight;
    const DistanceField* field = paths.towards(scene, monster, goal);
    const Nearness nearness{field, monster.at, goal};
    // Behind a friend it steps aside, which is how a crowd in a hall surrounds its prey.
    return cheapest_step(scene, monster, field != nullptr ? nearness.of_sidestep() : nearness.of_own(monster.at),
                         nearness);
}

std::optional<Direction> step_away_from(Scene scene, const Actor& monster, Point threat, Paths& paths) {
    if (monster.has(Trait::rooted)) return std::nullopt;
    const Nearness nearness{paths.towards(scene, monster, threat), monster.at, threat};
    return cheapest_step(scene, monster, -nearness.of_own(monster.at), [&](Point cell) { return -nearness(cell); });
}

}  // namespace ark::rules
