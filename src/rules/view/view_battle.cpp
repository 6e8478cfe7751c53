#include "rules/ai/decision.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/effects/effects.hpp"
#include "rules/view/senses.hpp"
#include "rules/view/view.hpp"

namespace ark {
namespace {

void add_windup_threats(rules::ReadContext context, const Actor& hero, const Actor& monster, const Windup& windup,
                        std::vector<Threat>& threats) {
    std::vector<Point> cells = windup.cells;
    int damage = rules::odds_of(context, monster, hero).most;
    if (windup.ability) {
        const Effects& effects = context.content[*windup.ability].power.effects;
        damage = rules::most_damage(context, &monster, hero, effects);
        for (const Point cell : rules::harmed_cells(context, effects, {windup.target, {}, windup.cells}, monster.at))
            add_once(cells, cell);
    }
    const auto from = rules::hero_sees(context, seat_of(hero.id), monster) ? std::optional{monster.id} : std::nullopt;
    const int turns = 1 + static_cast<int>(std::max<Tick>(0, monster.due - context.state.now) / ticks_per_turn);
    for (const Point cell : cells)
        if (cell != monster.at) threats.push_back({cell, from, damage, turns});
}

void add_fuse_threats(rules::ReadContext context, const Actor& hero, const timer::Fuse& fuse, Turn due,
                      std::vector<Threat>& threats) {
    const ScriptDef& script = context.content[fuse.script];
    if (!script.warns) return;
    const Actor* maker = fuse.actor ? rules::actor_with_id(context.here(), *fuse.actor) : nullptr;
    std::vector<Point> cells = rules::harmed_cells(context, script.effects, {fuse.at, {}, {fuse.at}},
                                                   maker != nullptr ? std::optional{maker->at} : std::nullopt);
    if (cells.empty()) cells.push_back(fuse.at);
    const int damage = rules::most_damage(context, maker, hero, script.effects);
    for (const Point cell : cells)
        threats.push_back({cell, std::nullopt, damage, std::max(1, due - context.state.turn)});
}

}  // namespace

Intent View::intent(ActorId monster) const {
    const Actor* actor = rules::actor_with_id(state_->here, monster);
    if (actor == nullptr || actor->is_hero()) return {};
    const rules::Decision decision = rules::decide(context(), *actor, rules::enemy_in_sight(context(), *actor));
    return {decision.intent, decision.ability,
            actor->windup ? std::span<const Point>{actor->windup->cells} : std::span<const Point>{}};
}

Duel View::duel(ActorId monster) const {
    const Actor* other = rules::actor_with_id(state_->here, monster);
    if (other == nullptr) return {};
    return {rules::odds_of(context(), body(), *other), rules::odds_of(context(), *other, body())};
}

int View::susceptibility(ActorId actor, std::optional<ElementId> element) const {
    const Actor* other = rules::actor_with_id(state_->here, actor);
    return other == nullptr ? 0 : rules::susceptibility(context(), *other, element);
}

std::vector<Threat> View::threats() const {
    std::vector<Threat> threats;
    const Place& place = state_->here;
    for (const std::uint32_t position : place.index.busy)
        if (const Actor& monster = place.actors[position]; monster.windup)
            add_windup_threats(context(), body(), monster, *monster.windup, threats);
    for (const TurnTimers& turn_timers : place.schedule)
        for (const Timer& timer : turn_timers.timers)
            if (const auto* fuse = std::get_if<timer::Fuse>(&timer))
                add_fuse_threats(context(), body(), *fuse, turn_timers.turn, threats);
    std::erase_if(threats, [&](const Threat& threat) { return !sees(threat.at) || !place.index.open[threat.at]; });
    return threats;
}

std::vector<ActorId> View::turn_order(int count) const {
    struct Waiting {
        Tick due;
        ActorId id;
        Tick pace;
    };
    std::vector<Waiting> queue{{body().due, hero_, rules::time_of(body())}};
    context().for_each_actor_in(sight(), [&](const Actor& other) {
        if (other.id == hero_ || other.mood == Mood::asleep || other.side == Side::neutral) return;
        if (rules::hero_sees(context(), seat_of(hero_), other))
            queue.push_back({other.due, other.id, rules::time_of(other)});
    });
    std::vector<ActorId> order;
    while (count_of(order) < count) {
        Waiting& next =
            *std::ranges::min_element(queue, {}, [](const Waiting& one) { return std::pair{one.due, one.id}; });
        order.push_back(next.id);
        next.due += next.pace;
    }
    return order;
}

}  // namespace ark
