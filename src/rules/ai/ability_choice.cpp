#include "base/sight.hpp"
#include "rules/ai/decision.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/effects/spawning.hpp"
#include "rules/effects/triggers.hpp"

namespace ark::rules {
namespace {

// Judged by its first effect, which is what the ability is for.
bool would_be_wasted(ReadContext context, const AbilityDef& def, const Actor& monster, const Actor& target) {
    if (def.power.effects.empty()) return true;
    const Effect& first = def.power.effects.front();
    const Actor& subject = first.on == Whom::self && first.radius == 0 ? monster : target;
    return std::visit(
        Overloaded{[&](const effect::Afflict& effect_kind) {
                       return is_under(subject, effect_kind.status) || shrugs_off(context, subject, effect_kind.status);
                   },
                   [&](const effect::Spawn& effect_kind) { return !may_summon(context, effect_kind); },
                   [&](const effect::Heal&) { return subject.health == subject.stats().health; },
                   [&](const effect::Split&) { return subject.has(Trait::boss); },
                   [&](const effect::Dash&) { return monster.has(Trait::rooted); },
                   [&](const effect::Steal&) { return monster.has_stolen; }, [](const auto&) { return false; }},
        first.do_);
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
        if (turns_until_ready(context, monster, ability) > 0) continue;
        if (!holds(context, def.when, {&monster, &enemy, enemy.is_hero() ? &enemy : nullptr})) continue;
        const Actor* target = ability_target(context, def, monster, enemy);
        if (target == nullptr) continue;
        const bool is_big =
            enemy.is_hero() && most_damage(context, &monster, enemy, def.power.effects) > unannounced_limit(enemy);
        return Decision{def.announced || is_big ? IntentKind::wind_up : IntentKind::ability, ability, target->at, {}};
    }
    return std::nullopt;
}

}  // namespace ark::rules
