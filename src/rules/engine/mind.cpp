#include "rules/engine/mind.hpp"

#include "base/sight.hpp"
#include "rules/engine/aiming.hpp"
#include "rules/engine/creatures.hpp"
#include "rules/engine/moods.hpp"
#include "rules/engine/odds.hpp"
#include "rules/engine/senses.hpp"

namespace ark::rules {
namespace {

constexpr int ambush_distance = 2;
constexpr int follow_distance = 2;
constexpr int pack_distance = 4;

Decision stepping(Plot plot, std::optional<Direction> step) { return {step ? plot : Plot::hold, {}, {}, step}; }

const Actor* nearest_hero(Scene scene, const Actor& monster) {
    const Actor* nearest = nullptr;
    for (std::size_t seat = 0; seat < scene.state.heroes.size(); ++seat) {
        const Actor& hero = scene.body(seat);
        if (hero.is_alive() &&
            (nearest == nullptr || distance(monster.at, hero.at) < distance(monster.at, nearest->at)))
            nearest = &hero;
    }
    return nearest;
}

bool is_narrow(Scene scene, Point cell) {
    return std::ranges::count_if(steps, [&](Point step) { return scene.index().open[cell + step]; }) <= 4;
}

bool waits_for_pack(Scene scene, const Actor& monster, const Actor& enemy) {
    if (!monster.has(Trait::surrounds) || monster.health < monster.stats().health) return false;
    if (distance(monster.at, enemy.at) > 3 || !is_narrow(scene, enemy.at) || is_narrow(scene, monster.at)) return false;
    bool has_mate = false;
    scene.for_each_actor_in(Window::disc(monster.at, pack_distance), [&](const Actor& other) {
        has_mate = has_mate || (&other != &monster && other.has(Trait::surrounds) && other.mood == Mood::chase);
    });
    return has_mate;
}

bool lies_in_wait(Scene scene, const Actor& monster) {
    return monster.has(Trait::lurks) && !monster.has(Trait::aquatic) && monster.health == monster.stats().health &&
           is_concealed(scene, monster);
}

std::optional<Decision> choose_blow(Scene scene, const Actor& monster, const Actor& enemy) {
    const int gap = distance(monster.at, enemy.at);
    if (monster.has(Trait::timid) || gap > reach_of(monster) || !has_clear_shot(scene, monster.at, enemy.at))
        return std::nullopt;
    if (must_announce_blow(scene, monster, enemy)) return Decision{Plot::wind_up, {}, enemy.at, {}};
    return Decision{gap > 1 ? Plot::shoot : Plot::attack, {}, enemy.at, {}};
}

Decision approach(Scene scene, const Actor& monster, Point goal) {
    if (monster.has(Trait::erratic) && monster.actions % 3 == 2) {
        const Point ahead = step_towards(monster.at, goal);
        const Point aside = monster.at + Point{-ahead.y, ahead.x} * (monster.actions % 2 == 0 ? 1 : -1);
        if (can_step_to(scene, monster, aside)) return stepping(Plot::approach, direction_towards(monster.at, aside));
    }
    return stepping(Plot::approach, step_towards_goal(scene, monster, goal));
}

// Never out of sight, from where it would only have to come back.
std::optional<Direction> step_back(Scene scene, const Actor& monster, const Actor& enemy) {
    const auto step = step_away_from(scene, monster, enemy.at);
    return step && (!enemy.is_hero() || scene.hero(enemy).senses.sight[monster.at + *step]) ? step : std::nullopt;
}

Decision fight(Scene scene, const Actor& monster, const Actor& enemy) {
    const int gap = distance(monster.at, enemy.at);
    const int wanted = monster.kind ? scene.content[*monster.kind].keeps_distance.value : 0;
    // Nothing shoots from darkness that its victim cannot see into.
    if (enemy.is_hero() && !scene.hero(enemy).senses.sight[monster.at]) return approach(scene, monster, enemy.at);
    if (gap < wanted && monster.actions % 2 == 0)
        if (const auto step = step_back(scene, monster, enemy)) return stepping(Plot::retreat, step);
    if (const auto ability = choose_ability(scene, monster, enemy)) return *ability;
    if (const auto blow = choose_blow(scene, monster, enemy)) return *blow;
    const bool content_to_wait = gap <= std::max(1, wanted) || waits_for_pack(scene, monster, enemy) ||
                                 (gap > ambush_distance && lies_in_wait(scene, monster));
    if (content_to_wait && !is_harmful(scene, monster, monster.at)) return {};
    return approach(scene, monster, enemy.at);
}

Decision flee(Scene scene, const Actor& monster, const Actor* enemy) {
    // Runaways stumble now and then, so a chase has an end.
    const bool is_winded = !monster.has(Trait::afraid) && monster.actions % (monster.has_stolen ? 5 : 3) == 0;
    const Actor* threat = enemy != nullptr ? enemy : nearest_hero(scene, monster);
    if (threat == nullptr || is_winded) return {};
    if (const auto step = step_away_from(scene, monster, threat->at)) return stepping(Plot::flee, step);
    if (enemy == nullptr || monster.has(Trait::afraid)) return {};
    return choose_blow(scene, monster, *enemy).value_or(Decision{});
}

Decision wander(Scene scene, const Actor& monster) {
    if (monster.errand) return stepping(Plot::wander, step_towards_goal(scene, monster, *monster.errand));
    if (monster.totals.traits.has_any({Trait::guards, Trait::boss}))
        return stepping(Plot::wander, step_towards_goal(scene, monster, monster.home));
    if (monster.has(Trait::rooted) || lies_in_wait(scene, monster)) return {};
    const bool is_free = can_step_to(scene, monster, monster.at + monster.heading);
    return {Plot::wander, {}, {}, is_free ? std::optional{monster.heading} : std::nullopt};
}

}  // namespace

const Actor* enemy_in_sight(Scene scene, const Actor& monster) {
    const Actor* best = nullptr;
    const auto consider = [&](const Actor& other) {
        if (best != nullptr && distance(monster.at, other.at) >= distance(monster.at, best->at)) return;
        if (other.is_alive() && other.mood != Mood::asleep && are_enemies(monster, other) &&
            monster_sees(scene, monster, other))
            best = &other;
    };
    for (std::size_t seat = 0; seat < scene.state.heroes.size(); ++seat) consider(scene.body(seat));
    if (scene.index().has_allies) scene.for_each_actor_in(sight_from(scene.index().transparent, monster.at), consider);
    return best;
}

Decision decide(Scene scene, const Actor& monster, const Actor* enemy) {
    if (monster.mood == Mood::asleep) return {Plot::sleep};
    if (monster.has(Trait::helpless)) return {Plot::helpless};
    if (monster.windup) return {Plot::strike, monster.windup->ability, monster.windup->target, {}};
    const Side side = side_of(monster);
    if (side == Side::neutral) return {};
    if (side == Side::foe && monster.mood == Mood::wander) return wander(scene, monster);
    if (wants_to_flee(scene, monster)) return flee(scene, monster, enemy);
    if (enemy != nullptr) return fight(scene, monster, *enemy);

    const Actor* hero = nearest_hero(scene, monster);
    if (hero == nullptr || (side == Side::ally && distance(monster.at, hero->at) <= follow_distance)) return {};
    // The trail of someone in plain line but unseen is cold.
    if (side == Side::foe && (hero->has(Trait::invisible) || monster.has(Trait::blind))) return wander(scene, monster);
    if (lies_in_wait(scene, monster)) return {};
    return approach(scene, monster, hero->at);
}

}  // namespace ark::rules
