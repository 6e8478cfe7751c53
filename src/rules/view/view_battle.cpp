#include "rules/ai/decision.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/forecast/forecasts.hpp"
#include "rules/view/senses.hpp"
#include "rules/view/view.hpp"

namespace ark {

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
