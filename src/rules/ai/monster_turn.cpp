#include "rules/ai/decision.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/effects.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/time/battle.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int turning_chance = 12;
// Every rhythm that minds keep divides this.
constexpr int rhythm_period = 30;

void announce(TurnContext& game, Actor& monster, const Decision& decision) {
    Windup windup{decision.ability, decision.target, {}, game.state.now};
    if (decision.ability) {
        const Aim& aim = game.content[*decision.ability].power.aim;
        Area area = area_of(game, aim, monster.at, decision.target);
        windup.target = area.centre;
        windup.cells = std::move(area.cells);
        // A bolt takes the first who stands in its way, so the whole way is shown.
        if (aim.shape == Shape::bolt)
            for (const Point cell : area.path) add_once(windup.cells, cell);
    } else {
        windup.cells = pattern_cells(weapon_of(monster).pattern, monster.at, decision.target);
        std::erase_if(windup.cells, [&](Point cell) { return !game.here().index.open[cell]; });
    }
    monster.windup = windup;
    const Who subject = who(game, monster);
    Witnesses witnesses = subject.seen_by;
    for (const Point cell : windup.cells) witnesses = witnesses | witnesses_of(game, cell);
    game.tell(witnesses, event::Announced{subject, decision.ability, std::move(windup.cells)});
}

bool heroes_have_answered(const TurnContext& game, const Windup& windup) {
    bool answered = true;
    game.for_each_living_hero([&](const Actor& body) {
        const bool is_concerned = !game.state.is_party() || (game.hero(body).is_in_danger &&
                                                             distance(body.at, windup.target) <= 2 * sight_radius);
        answered = answered && (!is_concerned || game.hero(body).last_action > windup.since);
    });
    return answered;
}

void land(TurnContext& game, Actor& monster, const Windup& windup) {
    if (windup.ability) {
        const Aim& aim = game.content[*windup.ability].power.aim;
        return use_ability(game, monster, *windup.ability, area_of_windup(game, aim, monster.at, windup), true);
    }
    std::vector<Actor*> victims;
    for (const Point cell : windup.cells)
        if (Actor* victim = game.actor_at(cell); victim != nullptr && victim != &monster) victims.push_back(victim);
    if (victims.empty()) return tell_of<event::StruckNobody>(game, monster);
    strike_all(game, monster, std::move(victims), windup.target, {weapon_of(monster), 100, false, true});
}

// A door shut in a chaser's face buys one turn: the second time, it comes through as it opens it.
void take_step(TurnContext& game, Actor& monster, Direction direction) {
    const Point door = monster.at + direction;
    const bool was_shut = !game.here().index.open[door];
    walk(game, monster, direction);
    if (!was_shut || !game.here().index.open[door] || !monster.is_alive()) return;
    if (monster.mood != Mood::chase || side_of(monster) != Side::foe) return;
    game.for_each_living_hero([&](const Actor& hero) {
        if (distance(hero.at, door) <= 1) engage(game, monster, hero);
    });
    const bool is_again = std::exchange(monster.last_door, door) == door;
    if (!is_again || distance(monster.at, door) != 1 || !can_step_to(game, monster, door)) return;
    tell_of<event::Changed>(game, monster, Change::barged_in);
    move_to(game, monster, door);
}

void roam(TurnContext& game, Actor& monster, const Decision& decision) {
    if (monster.heard_noise && (!decision.step || distance(monster.at, *monster.heard_noise) <= 1))
        monster.heard_noise.reset();
    if (!decision.step || game.state.dice.chance(turning_chance))
        monster.heading = game.state.dice.pick(values_of<Direction>);
}

}  // namespace

void take_turn(TurnContext& game, Actor& monster) {
    refresh_sight(game);
    const Tick start = game.state.now;
    monster.due = start + time_of(monster);
    if (!monster.has(Trait::helpless)) monster.shield_down = false;
    const Actor* enemy = enemy_in_sight(game, monster);
    if (!monster.has(Trait::helpless) && !update_mood(game, monster, enemy)) return;

    const Decision decision = decide(game, monster, enemy, &game);
    monster.actions = (monster.actions + 1) % rhythm_period;
    if (decision.intent == IntentKind::wander || monster.mood == Mood::wander) roam(game, monster, decision);
    if (decision.step) return take_step(game, monster, *decision.step);
    if (decision.ability && decision.intent != IntentKind::strike) pay_for_ability(game, monster, *decision.ability);

    if (decision.intent == IntentKind::attack || decision.intent == IntentKind::shoot) {
        const Weapon& weapon = weapon_of(monster);
        monster.due = start + time_of(monster, weapon.delay);
        attack(game, monster, decision.target, {weapon});
    } else if (decision.intent == IntentKind::ability && decision.ability) {
        const Area area = area_of(game, game.content[*decision.ability].power.aim, monster.at, decision.target);
        use_ability(game, monster, *decision.ability, area, false);
    } else if (decision.intent == IntentKind::wind_up) {
        announce(game, monster, decision);
    } else if (decision.intent == IntentKind::strike && monster.windup && heroes_have_answered(game, *monster.windup)) {
        land(game, monster, *std::exchange(monster.windup, std::nullopt));
    }
}

}  // namespace ark::rules
