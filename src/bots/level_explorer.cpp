#include "bots/level_explorer.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/grid/distance_field.hpp"
#include "base/lists.hpp"

namespace ark::bots {
namespace {

constexpr int hurry_turns = 200;
constexpr int most_fruitless_turns = 14;
constexpr int sulk_turns = 25;

bool is_short_of_time(const View& view) { return view.turns_left().value_or(hurry_turns) < hurry_turns; }

bool is_touring(const View& view) { return view.content()[view.campaign()].keeps_places; }

bool sees_foe_it_can_hurt(const View& view) {
    return std::ranges::any_of(view.actors(), [&](const SeenActor& other) {
        return other.is_foe() && other.stats.frailty > -100 &&
               view.susceptibility(other.id, view.hero().weapon.element) > 0;
    });
}

Point random_cell(const BitGrid& cells, Dice& dice, Point otherwise) {
    std::vector<Point> all;
    cells.for_each([&](Point cell) { all.push_back(cell); });
    return all.empty() ? otherwise : dice.pick(all);
}

}  // namespace

std::optional<Action> LevelExplorer::advance(const View& view, std::span<const Event> events) {
    if (!auto_action_) return std::nullopt;
    const autoplay::Next next = auto_action_->next(view, events);
    if (const auto* action = std::get_if<Action>(&next)) return *action;
    auto_action_.reset();
    return std::nullopt;
}

std::optional<Action> LevelExplorer::start(const View& view, const autoplay::AutoAction& auto_action) {
    auto_action_ = auto_action;
    return advance(view, {});
}

// No safe way is left, so it takes one through whatever is there.
Action LevelExplorer::force_way(const View& view) {
    BitGrid goals = autoplay::frontier(view);
    for (const Point exit : view.exits()) goals.set(exit);
    BitGrid ground = view.walkable();
    view.walkable().for_each(
        [&](Point cell) { ground.set(cell, !view.content()[view.remembered()[cell]].is.has(Ground::chasm)); });
    DistanceField field{ground, goals & ground};
    field.spread_beside(view.at());
    std::optional<Direction> direction = field.downhill(view.at());
    // Stranded, with time running out: a chasm is a way down too.
    for (const Direction leap : values_of<Direction>) {
        const auto terrain = view.terrain(view.at() + leap);
        if (!direction && is_short_of_time(view) && terrain && view.content()[*terrain].is.has(Ground::chasm))
            direction = leap;
    }
    const Action step = action::Step{direction.value_or(dice_.pick(values_of<Direction>))};
    const bool is_sane = direction && view.check(step).cost > 0;
    return is_sane ? step : action::Wait{};
}

Action LevelExplorer::next(const View& view, std::span<const Event> events) {
    const std::optional<Action> action = explore(view, events);
    return action ? *action : leave(view, std::nullopt);
}

std::optional<Action> LevelExplorer::explore(const View& view, std::span<const Event> events) {
    if (std::exchange(place_, view.place()) != view.place()) {
        auto_action_.reset();
        lead_.reset();
    }
    if (is_touring(view)) adventure_.observe(view);
    if (const auto answer = adventure_.answer(view)) return answer;
    if (const auto action = advance(view, events)) return action;
    if (is_short_of_time(view)) {
        if (view.check(action::Agree{}).accepted()) return action::Agree{};
        if (view.check(action::Descend{}).accepted()) return action::Descend{};
        if (const auto action = start(view, autoplay::AutoAction::travel_to_stairs(view))) return action;
    }
    if (lead_)
        if (const auto action = start(view, autoplay::AutoAction::travel(view, *lead_))) return action;
    lead_.reset();
    return start(view, autoplay::AutoAction::explore(view));
}

Action LevelExplorer::leave(const View& view, std::optional<Point> way) {
    if (const auto action = is_touring(view) ? adventure_.next(view) : std::nullopt) return *action;
    if (way && *way != view.at())
        if (const auto action = start(view, autoplay::AutoAction::travel(view, *way))) {
            lead_ = way;
            return *action;
        }
    if (view.check(action::Descend{}).accepted()) return action::Descend{};
    if (const auto action = start(view, autoplay::AutoAction::travel_to_stairs(view))) return *action;
    if (const autoplay::Next blow = autoplay::fight(view);
        std::holds_alternative<Action>(blow) && sees_foe_it_can_hurt(view))
        return std::get<Action>(blow);
    // Fire and gas pass; traps do not.
    if (dice_.chance(75)) return action::Wait{};
    // A friend may have sent the foe that bars the way out of sight.
    if (view.exits().empty() || is_short_of_time(view) || view.is_party())
        lead_ = random_cell(view.safe(), dice_, view.at());
    return force_way(view);
}

void Patience::observe(const View& view, std::span<const Event> events) {
    for (const Event& event : events) {
        const auto* blow = std::get_if<event::Attacked>(&event.what);
        const auto* hurt = std::get_if<event::Hurt>(&event.what);
        if ((blow != nullptr && blow->damage > 0 && blow->target.id != view.hero_id()) ||
            (hurt != nullptr && hurt->who.id != view.hero_id()))
            fruitless_ = 0;
    }
}

bool Patience::pursues(const View& view) {
    if (view.turn() < sulks_until_) return false;
    if (++fruitless_ <= most_fruitless_turns) return true;
    fruitless_ = 0;
    sulks_until_ = view.turn() + sulk_turns;
    return false;
}

}  // namespace ark::bots
