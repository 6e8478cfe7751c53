#include "base/sight.hpp"
#include "rules/engine/aiming.hpp"
#include "rules/engine/births.hpp"
#include "rules/engine/creatures.hpp"
#include "rules/engine/mind.hpp"
#include "rules/engine/odds.hpp"
#include "rules/engine/triggers.hpp"

namespace ark::rules {
namespace {

// Judged by its first effect, which is what the ability is for.
bool would_be_wasted(Scene scene, const AbilityDef& def, const Actor& monster, const Actor& target) {
    if (def.power.effects.empty()) return true;
    const Effect& first = def.power.effects.front();
    const Actor& subject = first.on == Whom::self && first.radius == 0 ? monster : target;
    return std::visit(
        Overloaded{[&](const deed::Afflict& deed) {
                       return is_under(subject, deed.status) || shrugs_off(scene, subject, deed.status);
                   },
                   [&](const deed::Spawn& deed) { return !may_summon(scene, deed); },
                   [&](const deed::Heal&) { return subject.health == subject.stats().health; },
                   [&](const deed::Split&) { return subject.has(Trait::boss); },
                   [&](const deed::Dash&) { return monster.has(Trait::rooted); },
                   [&](const deed::Steal&) { return monster.has_stolen; }, [](const auto&) { return false; }},
        first.do_);
}

bool covers(Scene scene, const Aim& aim, const Actor& monster, const Actor& target) {
    const int gap = distance(monster.at, target.at);
    // What goes off around itself is worth using with the enemy inside its range.
    if (aim.shape == Shape::self) return gap <= std::max(aim.range, aim.radius);
    if (gap > (aim.shape == Shape::nova ? std::max(1, aim.radius.value) : aim.range.value)) return false;
    return contains(area_of(scene, aim, monster.at, target.at).cells, target.at);
}

const Actor* friend_to_help(Scene scene, const AbilityDef& def, const Actor& monster) {
    const Actor* best = nullptr;
    const auto need = [&](const Actor& other) {
        return def.purpose == Purpose::hurt_friend ? other.stats().health - other.health
                                                   : -distance(monster.at, other.at);
    };
    scene.for_each_actor_in(sight_from(scene.index().transparent, monster.at), [&](const Actor& other) {
        if (&other == &monster || side_of(other) != side_of(monster) || other.mood == Mood::asleep) return;
        if (def.purpose == Purpose::hurt_friend && other.health == other.stats().health) return;
        if (would_be_wasted(scene, def, monster, other) || !covers(scene, def.power.aim, monster, other)) return;
        if (best == nullptr || need(other) > need(*best)) best = &other;
    });
    return best;
}

const Actor* ability_target(Scene scene, const AbilityDef& def, const Actor& monster, const Actor& enemy) {
    if (distance(monster.at, enemy.at) < def.min_range) return nullptr;
    if (def.purpose == Purpose::self) return would_be_wasted(scene, def, monster, monster) ? nullptr : &monster;
    if (def.purpose != Purpose::enemy) return friend_to_help(scene, def, monster);
    return !would_be_wasted(scene, def, monster, enemy) && covers(scene, def.power.aim, monster, enemy) ? &enemy
                                                                                                        : nullptr;
}

}  // namespace

std::optional<Decision> choose_ability(Scene scene, const Actor& monster, const Actor& enemy) {
    if (monster.has(Trait::silenced)) return std::nullopt;
    for (const AbilityId ability : abilities_of(scene, monster)) {
        const AbilityDef& def = scene.content[ability];
        if (turns_until_ready(scene, monster, ability) > 0) continue;
        if (!holds(scene, def.when, {&monster, &enemy, enemy.is_hero() ? &enemy : nullptr})) continue;
        const Actor* target = ability_target(scene, def, monster, enemy);
        if (target == nullptr) continue;
        const bool is_big =
            enemy.is_hero() && most_damage(scene, &monster, enemy, def.power.effects) > unannounced_limit(enemy);
        return Decision{def.announced || is_big ? Plot::wind_up : Plot::ability, ability, target->at, {}};
    }
    return std::nullopt;
}

}  // namespace ark::rules
