#include "base/grid/sight.hpp"
#include "rules/ai/decision.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/effects/kinds.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/forecast/forecasts.hpp"

namespace ark::rules {
namespace {

// Judged by its first effect, which is what the ability is for.
bool would_be_wasted(ReadContext context, const AbilityDef& def, const Actor& monster, const Actor& target) {
    if (def.power.effects.empty()) return true;
    const Effect& first = def.power.effects.front();
    const Actor& subject = first.on == Whom::self && first.radius == 0 ? monster : target;
    return is_wasted(context, first.do_, monster, subject);
}

bool must_announce(ReadContext context, const Actor& monster, const AbilityDef& def, Point target) {
    if (def.announced) return true;
    const Forecast forecast = forecast_ability(context, monster, def, target);
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat)
        if (const Actor& hero = context.body(seat);
            are_enemies(monster, hero) && forecast.most_damage(hero.id) > unannounced_limit(hero))
            return true;
    return false;
}

bool covers(ReadContext context, const Aim& aim, const Actor& monster, const Actor& target) {
    const int gap = distance(monster.at, target.at);
    // What goes off around itself is worth using with the enemy inside its range.
    if (aim.shape == Shape::self) return gap <= std::max(aim.range, aim.radius);
    if (gap > (aim.shape == Shape::nova ? std::max(1, aim.radius.value) : aim.range.value)) return false;
    return contains(area_of(context, aim, monster.at, target.at).cells, target.at);
}

const Actor* friend_to_help(ReadContext context, const AbilityDef& def, const Actor& monster) {
    const Actor* best = nullptr;
    const auto need = [&](const Actor& other) {
        return def.purpose == Purpose::hurt_friend ? other.stats().health - other.health
                                                   : -distance(monster.at, other.at);
    };
    context.for_each_actor_in(sight_from(context.index().transparent, monster.at), [&](const Actor& other) {
        if (&other == &monster || side_of(other) != side_of(monster) || other.mood == Mood::asleep) return;
        if (def.purpose == Purpose::hurt_friend && other.health == other.stats().health) return;
        if (would_be_wasted(context, def, monster, other) || !covers(context, def.power.aim, monster, other)) return;
        if (best == nullptr || need(other) > need(*best)) best = &other;
    });
    return best;
}

const Actor* ability_target(ReadContext context, const AbilityDef& def, const Actor& monster, const Actor& enemy) {
    if (distance(monster.at, enemy.at) < def.min_range) return nullptr;
    if (def.purpose == Purpose::self) return would_be_wasted(context, def, monster, monster) ? nullptr : &monster;
    if (def.purpose != Purpose::enemy) return friend_to_help(context, def, monster);
    return !would_be_wasted(context, def, monster, enemy) && covers(context, def.power.aim, monster, enemy) ? &enemy
                                                                                                            : nullptr;
}

}  // namespace

std::optional<Decision> choose_ability(ReadContext context, const Actor& monster, const Actor& enemy) {
    if (monster.has(Trait::silenced)) return std::nullopt;
    for (const AbilityId ability : abilities_of(context, monster)) {
        const AbilityDef& def = context.content[ability];
        if (turns_until_ready(context, monster, ability) > 0 || !can_spend(monster, def.spends)) continue;
        if (!holds(context, def.when, {&monster, &enemy, enemy.is_hero() ? &enemy : nullptr})) continue;
        const Actor* target = ability_target(context, def, monster, enemy);
        if (target == nullptr) continue;
        return Decision{must_announce(context, monster, def, target->at) ? IntentKind::wind_up : IntentKind::ability,
                        ability,
                        target->at,
                        {}};
    }
    return std::nullopt;
}

}  // namespace ark::rules
