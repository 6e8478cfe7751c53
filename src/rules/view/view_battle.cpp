#include "rules/ai/decision.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/forecast/forecasts.hpp"
#include "rules/view/senses.hpp"
#include "rules/view/view.hpp"

namespace ark {
namespace {

// Adds the marked cells, and every other where the hero would be hurt, each with what the hero would lose there.
template <class Forecasting>
void add_threats(rules::ReadContext context, const Actor& hero, const std::vector<Point>& marked, Threat threat,
                 const Forecasting& forecast_at, std::vector<Threat>& threats) {
    const Forecast as_things_stand = forecast_at(hero.at);
    std::vector<Point> cells = marked;
    for (const Point cell : as_things_stand.cells) add_once(cells, cell);
    for (const Point cell : as_things_stand.harmed) add_once(cells, cell);
    for (const Point cell : cells) {
        if (!context.hero(hero).senses.sight[cell] || !context.index().open[cell]) continue;
        threat.at = cell;
        threat.most_damage = forecast_at(cell).most_damage(hero.id);
        if (threat.most_damage > 0 || contains(marked, cell)) threats.push_back(threat);
    }
}

void add_windup_threats(rules::ReadContext context, const Actor& hero, const Actor& monster, const Windup& windup,
                        std::vector<Threat>& threats) {
    const auto from = rules::hero_sees(context, seat_of(hero.id), monster) ? std::optional{monster.id} : std::nullopt;
    const int turns = 1 + static_cast<int>(std::max<Tick>(0, monster.due - context.state.now) / ticks_per_turn);
    const auto forecast_at = [&](Point cell) { return rules::forecast_windup(context, monster, windup, {hero, cell}); };
    add_threats(context, hero, windup.cells, {.from = from, .turns = turns}, forecast_at, threats);
    std::erase_if(threats, [&](const Threat& threat) { return threat.at == monster.at && threat.from == from; });
}

void add_fuse_threats(rules::ReadContext context, const Actor& hero, const timer::Fuse& fuse, Turn due,
                      std::vector<Threat>& threats) {
    if (!context.content[fuse.script].warns) return;
    const auto forecast_at = [&](Point cell) { return rules::forecast_fuse(context, fuse, {hero, cell}); };
    add_threats(context, hero, {fuse.at}, {.turns = std::max(1, due - context.state.turn)}, forecast_at, threats);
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

Forecast View::forecast(ActorId monster, AbilityId ability) const {
    const Actor* user = rules::actor_with_id(state_->here, monster);
    return user == nullptr ? Forecast{} : rules::forecast_ability_on(context(), *user, content()[ability], body());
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
