#include "rules/ai/decision.hpp"

namespace ark::rules {
namespace {

constexpr int guard_radius = 5;

bool has_straight_way(ReadContext context, const Actor& monster, Point goal) {
    if (distance(monster.at, goal) > sight_radius) return false;
    const PlaceIndex& index = context.index();
    for (Point cell = monster.at + step_towards(monster.at, goal); cell != goal; cell = cell + step_towards(cell, goal))
        if (!can_stand(context, monster, cell) || index.hazards[cell] || index.fumes[cell] || index.occupied[cell])
            return false;
    return true;
}

// The step with the lowest cost below the ceiling.
template <class Cost>
std::optional<Direction> cheapest_step(ReadContext context, const Actor& monster, int ceiling, Cost&& cost) {
    std::optional<Direction> best;
    for (const Direction direction : values_of<Direction>) {
        const int price = cost(direction);
        if (price >= ceiling || !can_step_to(context, monster, monster.at + direction)) continue;
        ceiling = price;
        best = direction;
    }
    return best;
}

// Steps count first; among equals, the straight-line distance.
class Nearness {
public:
    Nearness(ReadContext context, const Actor& monster, Point goal)
        : way_(goal_distances(context, monster, goal)), from_(monster.at), goal_(goal) {}

    int operator()(Direction direction) const {
        return score(way_ ? way_->by_direction[static_cast<std::size_t>(direction)] : 0, from_ + direction);
    }
    int of_staying() const { return score(way_ ? way_->least + 1 : 0, from_); }
    // Behind a friend it steps aside, which is how a crowd in a hall surrounds its prey.
    int worst_approach() const { return way_ ? (way_->least + 2) * tie_span : of_staying(); }

private:
    static constexpr int tie_span = 2 * max_map_side * max_map_side;
    int score(int steps_left, Point cell) const { return steps_left * tie_span + distance_squared(cell, goal_); }

    std::optional<GoalDistances> way_;
    Point from_;
    Point goal_;
};

}  // namespace

bool can_step_to(ReadContext context, const Actor& monster, Point cell) {
    if (monster.has(Trait::rooted) || context.index().occupied[cell] || !would_enter(context, monster, cell))
        return false;
    return !monster.has(Trait::guards) ||
           distance(cell, monster.home) <= std::max(guard_radius, distance(monster.at, monster.home));
}

std::optional<Direction> step_towards_goal(ReadContext context, const Actor& monster, Point goal) {
    if (monster.has(Trait::rooted) || monster.at == goal) return std::nullopt;
    if (const auto straight = direction_towards(monster.at, goal);
        straight && has_straight_way(context, monster, goal) && can_step_to(context, monster, monster.at + *straight))
        return straight;
    const Nearness nearness{context, monster, goal};
    return cheapest_step(context, monster, nearness.worst_approach(), nearness);
}

std::optional<Direction> step_away_from(ReadContext context, const Actor& monster, Point threat) {
    if (monster.has(Trait::rooted)) return std::nullopt;
    const Nearness nearness{context, monster, threat};
    return cheapest_step(context, monster, -nearness.of_staying(), [&](Direction way) { return -nearness(way); });
}

}  // namespace ark::rules
