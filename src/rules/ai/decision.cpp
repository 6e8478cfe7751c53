#include "rules/ai/decision.hpp"

#include "base/grid/sight.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int ambush_distance = 2;
constexpr int follow_distance = 2;
constexpr int pack_distance = 4;

Decision stepping(IntentKind intent, std::optional<Direction> step) {
    return {step ? intent : IntentKind::hold, {}, {}, step};
}

const Actor* nearest_hero(ReadContext context, const Actor& monster) {
    const Actor* nearest = nullptr;
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat) {
        const Actor& hero = context.body(seat);
        if (hero.is_alive() &&
            (nearest == nullptr || distance(monster.at, hero.at) < distance(monster.at, nearest->at)))
            nearest = &hero;
    }
    return nearest;
}

bool has_monster_to_fight_nearby(ReadContext context, const Actor& monster) {
    bool found = false;
    context.for_each_actor_in(Window::around(monster.at, sight_radius), [&](const Actor& other) {
        found = found || (!other.is_hero() && other.mood != Mood::asleep && are_enemies(monster, other));
    });
    return found;
}

bool is_narrow(ReadContext context, Point cell) {
    return std::ranges::count_if(steps, [&](Point step) { return context.index().open[cell + step]; }) <= 4;
}

bool waits_for_pack(ReadContext context, const Actor& monster, const Actor& enemy) {
    if (!monster.has(Trait::surrounds) || monster.health < monster.stats().health) return false;
    if (distance(monster.at, enemy.at) > 3 || !is_narrow(context, enemy.at) || is_narrow(context, monster.at))
        return false;
    bool has_mate = false;
    context.for_each_actor_in(Window::disc(monster.at, pack_distance), [&](const Actor& other) {
        has_mate = has_mate || (&other != &monster && other.has(Trait::surrounds) && other.mood == Mood::chase);
    });
    return has_mate;
}

bool lies_in_wait(ReadContext context, const Actor& monster) {
    return monster.has(Trait::lurks) && !monster.has(Trait::aquatic) && monster.health == monster.stats().health &&
           is_concealed(context, monster);
}

Decision approach(ReadContext context, const Actor& monster, Point goal) {
    if (monster.has(Trait::erratic) && monster.actions % 3 == 2) {
        const Point ahead = step_towards(monster.at, goal);
        const Point aside = monster.at + Point{-ahead.y, ahead.x} * (monster.actions % 2 == 0 ? 1 : -1);
        if (can_step_to(context, monster, aside))
            return stepping(IntentKind::approach, direction_towards(monster.at, aside));
    }
    return stepping(IntentKind::approach, step_towards_goal(context, monster, goal));
}

// Never out of sight, from where it would only have to come back.
std::optional<Direction> step_back(ReadContext context, const Actor& monster, const Actor& enemy) {
    const auto step = step_away_from(context, monster, enemy.at);
    return step && (!enemy.is_hero() || context.hero(enemy).senses.sight[monster.at + *step]) ? step : std::nullopt;
}

Decision fight(ReadContext context, const Actor& monster, const Actor& enemy) {
    const int gap = distance(monster.at, enemy.at);
    const int wanted = monster.kind ? context.content[*monster.kind].keeps_distance.value : 0;
    // Nothing shoots from darkness that its victim cannot see into.
    if (enemy.is_hero() && !context.hero(enemy).senses.sight[monster.at]) return approach(context, monster, enemy.at);
    if (gap < wanted && monster.actions % 2 == 0)
        if (const auto step = step_back(context, monster, enemy)) return stepping(IntentKind::retreat, step);
    if (const auto ability = choose_ability(context, monster, enemy)) return *ability;
    if (const auto blow = choose_blow(context, monster, enemy)) return *blow;
    const bool content_to_wait = gap <= std::max(1, wanted) || waits_for_pack(context, monster, enemy) ||
                                 (gap > ambush_distance && lies_in_wait(context, monster));
    if (content_to_wait && !is_harmful(context, monster, monster.at)) return {};
    return approach(context, monster, enemy.at);
}

Decision flee(ReadContext context, const Actor& monster, const Actor* enemy) {
    // Runaways stumble now and then, so a chase has an end.
    const bool is_winded = !monster.has(Trait::afraid) && monster.actions % (monster.has_stolen ? 5 : 3) == 0;
    const Actor* threat = enemy != nullptr ? enemy : nearest_hero(context, monster);
    if (threat == nullptr || is_winded) return {};
    if (const auto step = step_away_from(context, monster, threat->at)) return stepping(IntentKind::flee, step);
    if (enemy == nullptr || monster.has(Trait::afraid)) return {};
    return choose_blow(context, monster, *enemy).value_or(Decision{});
}

Decision wander(ReadContext context, const Actor& monster) {
    if (monster.heard_noise)
        return stepping(IntentKind::wander, step_towards_goal(context, monster, *monster.heard_noise));
    if (monster.totals.traits.has_any({Trait::guards, Trait::boss}))
        return stepping(IntentKind::wander, step_towards_goal(context, monster, monster.home));
    if (monster.has(Trait::rooted) || lies_in_wait(context, monster)) return {};
    const bool is_free = can_step_to(context, monster, monster.at + monster.heading);
    return {IntentKind::wander, {}, {}, is_free ? std::optional{monster.heading} : std::nullopt};
}

}  // namespace

std::optional<Decision> choose_blow(ReadContext context, const Actor& monster, const Actor& enemy) {
    const int gap = distance(monster.at, enemy.at);
    if (monster.has(Trait::timid) || gap > reach_of(monster) || !has_clear_shot(context, monster.at, enemy.at))
        return std::nullopt;
    if (must_announce_blow(context, monster, enemy)) return Decision{IntentKind::wind_up, {}, enemy.at, {}};
    return Decision{gap > 1 ? IntentKind::shoot : IntentKind::attack, {}, enemy.at, {}};
}

const Actor* enemy_in_sight(ReadContext context, const Actor& monster) {
    const Actor* best = nullptr;
    const auto consider = [&](const Actor& other) {
        const int gap = distance(monster.at, other.at);
        if (gap > sight_radius || (best != nullptr && gap >= distance(monster.at, best->at))) return;
        if (other.is_alive() && other.mood != Mood::asleep && are_enemies(monster, other) &&
            monster_sees(context, monster, other))
            best = &other;
    };
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat) consider(context.body(seat));
    if (context.index().has_allies && has_monster_to_fight_nearby(context, monster))
        context.for_each_actor_in(sight_from(context.index().transparent, monster.at), consider);
    return best;
}

Decision decide(ReadContext context, const Actor& monster, const Actor* enemy, TurnContext* teller) {
    if (monster.mood == Mood::asleep) return {IntentKind::sleep};
    if (monster.has(Trait::helpless)) return {IntentKind::helpless};
    if (monster.windup) return {IntentKind::strike, monster.windup->ability, monster.windup->target, {}};
    if (has_hooks(context, HookKind::mind))
        if (const auto ordered = decision_by_scripts(context, monster, enemy, teller)) return *ordered;
    const Side side = side_of(monster);
    if (side == Side::neutral) return {};
    if (side == Side::foe && monster.mood == Mood::wander) return wander(context, monster);
    if (wants_to_flee(context, monster)) return flee(context, monster, enemy);
    if (enemy != nullptr) return fight(context, monster, *enemy);

    const Actor* hero = nearest_hero(context, monster);
    if (hero == nullptr || (side == Side::ally && distance(monster.at, hero->at) <= follow_distance)) return {};
    // The trail of someone in plain line but unseen is cold.
    if (side == Side::foe && (hero->has(Trait::invisible) || monster.has(Trait::blind)))
        return wander(context, monster);
    if (lies_in_wait(context, monster)) return {};
    return approach(context, monster, hero->at);
}

}  // namespace ark::rules
