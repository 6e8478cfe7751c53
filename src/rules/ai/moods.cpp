#include "rules/ai/moods.hpp"

#include "base/grid/sight.hpp"
#include "base/small_list.hpp"
#include "rules/actions/theft.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int alarm_radius = 4;
constexpr Turn boss_patience = 10;
constexpr int boss_mending_percent = 5;

// A boss never gives up, and one that is left alone mends, so that a fight with it cannot be taken in instalments.
void keep_grudge(const TurnContext& game, Actor& boss) {
    if (game.state.turn - boss.last_contact.value_or(game.state.turn) <= boss_patience) return;
    const int full = boss.stats().health;
    boss.health = std::min(full, boss.health + std::max(1, full * boss_mending_percent / 100));
}

// Waking takes a whole turn, however quick the sleeper.
void wake(TurnContext& game, Actor& sleeper, Mood mood) {
    sleeper.mood = mood;
    sleeper.last_contact = game.state.turn;
    sleeper.due = game.state.now + ticks_per_turn;
    mark_busy(game.here(), sleeper);
    tell_of<event::Changed>(game, sleeper, Change::woke);
    run_triggers(game, sleeper, TriggerEvent::wake, nullptr);
}

// Shot at from afar, it calls those around it, so a camp cannot be picked off one sleeper at a time.
void raise_alarm(TurnContext& game, const Actor& victim) {
    const Window earshot = sight_from(game.here().index.transparent, victim.at) & Window::disc(victim.at, alarm_radius);
    earshot.for_each([&](Point cell) {
        Actor* other = game.actor_at(cell);
        if (other == nullptr || other == &victim || !is_unaware(*other)) return;
        if (other->mood == Mood::asleep) return wake(game, *other, Mood::chase);
        other->mood = Mood::chase;
        other->last_contact = game.state.turn;
    });
}

// A script refuses all that the attacker could do to it.
bool is_out_of_harms_way(ReadContext context, const Actor& actor, const Actor& attacker) {
    return has_hooks(context, HookKind::damage) && damage_by_scripts(context, {actor, &attacker, 1, {}}) == 0;
}

int stealth_of(ReadContext context, const Actor& hero) {
    return hero.stats().stealth + (is_unlit(context, hero.at) ? 1 : 0);
}

}  // namespace

void wake_sleepers_near(TurnContext& game, const Actor& hero) {
    (Window::of(game.here().index.occupied, hero.at) &
     Window::around(hero.at, game.content.tuning.wake_distance - stealth_of(game, hero)))
        .for_each([&](Point cell) {
            Actor* other = game.actor_at(cell);
            if (other != nullptr && other->mood == Mood::asleep && monster_sees(game, *other, hero))
                wake(game, *other, other->side == Side::neutral ? Mood::wander : Mood::chase);
        });
}

void provoke(TurnContext& game, Actor& actor, const Actor* by) {
    if (actor.is_hero() || !actor.is_alive()) return;
    if (actor.side == Side::neutral && by != nullptr && by->is_hero() && !is_out_of_harms_way(game, actor, *by))
        convert(game, actor, Side::foe);
    if (is_unaware(actor) && by != nullptr && distance(by->at, actor.at) > 1) raise_alarm(game, actor);
    const bool has_quarry =
        actor.side != Side::neutral && (by != nullptr || actor.has(Trait::afraid) || actor.has(Trait::charmed));
    if (actor.mood == Mood::asleep) return wake(game, actor, has_quarry ? Mood::chase : Mood::wander);
    if (!has_quarry) return;
    if (actor.mood == Mood::wander) actor.mood = Mood::chase;
    actor.last_contact = game.state.turn;
}

void make_noise(TurnContext& game, Point origin, int carries, Rouses rouses) {
    const Place& place = game.here();
    SmallList<Actor*, 4> listeners;
    for (int y = std::max(0, origin.y - carries); y <= std::min(origin.y + carries, place.size().height - 1); ++y) {
        for (BitRow rest = place.index.occupied.row(y); rest != 0; rest &= rest - 1) {
            const Point cell{lowest_column(rest), y};
            if (distance(cell, origin) > carries) continue;
            Actor* other = game.actor_at(cell);
            if (is_unaware(*other) && (other->mood == Mood::wander || rouses == Rouses::sleepers_too))
                listeners.push_back(other);
        }
    }
    if (listeners.empty()) return;
    const BitGrid air = place.index.open | place.index.doors;
    DistanceField sound{air, origin, DistanceField::Keeps::reached};
    for (const Actor* listener : listeners)
        while (!sound.is_reached(listener->at) && sound.waves() < carries && sound.spread()) {
        }
    for (Actor* listener : listeners) {
        if (!listener->is_alive() || !sound.is_reached(listener->at)) continue;
        listener->heard_noise = origin;
        if (listener->mood == Mood::asleep) wake(game, *listener, Mood::wander);
    }
}

void lull(TurnContext& game, Actor& monster, bool to_sleep) {
    if (monster.is_hero() || side_of(monster) != Side::foe || monster.mood == Mood::asleep) return;
    if (monster.has(Trait::boss)) return tell_of<event::Resisted>(game, monster, to_sleep ? Sway::sleep : Sway::calm);
    interrupt(game, monster);
    monster.mood = to_sleep ? Mood::asleep : Mood::wander;
    monster.heard_noise.reset();
    monster.due = std::max(monster.due, game.state.now + ticks_per_turn);
    tell_of<event::Changed>(game, monster, to_sleep ? Change::slept : Change::lost_track);
}

void interrupt(TurnContext& game, Actor& monster) {
    if (!monster.windup) return;
    tell_of<event::Changed>(game, monster, Change::interrupted);
    monster.windup.reset();
}

void convert(TurnContext& game, Actor& monster, Side side) {
    if (monster.is_hero() || monster.side == side) return;
    if (monster.has(Trait::boss) && monster.side == Side::foe)
        return tell_of<event::Resisted>(game, monster, Sway::conversion);
    interrupt(game, monster);
    monster.side = side;
    monster.mood = side == Side::neutral ? Mood::wander : Mood::chase;
    monster.last_contact = game.state.turn;
    monster.due = std::max(monster.due, game.state.now + ticks_per_turn);
    refresh_totals(game, monster);
    mark_busy(game.here(), monster);
    tell_of<event::Changed>(game, monster, side == Side::foe ? Change::angered : Change::befriended);
    return_stolen(game, monster);
}

bool notices(ReadContext context, const Actor& wanderer, const Actor& enemy) {
    return distance(wanderer.at, enemy.at) <= std::max(1, sight_radius - 2 * stealth_of(context, enemy));
}

bool wants_to_flee(ReadContext context, const Actor& monster) {
    if (!monster.kind || monster.has(Trait::boss)) return false;
    return monster.has_stolen || monster.has(Trait::afraid) ||
           monster.health * 100 < monster.stats().health * context.content[*monster.kind].flees_below;
}

bool update_mood(TurnContext& game, Actor& monster, const Actor* enemy) {
    const Turn turn = game.state.turn;
    if (monster.mood == Mood::wander) {
        if (enemy == nullptr || !notices(game, monster, *enemy)) return true;
        monster.mood = wants_to_flee(game, monster) ? Mood::flee : Mood::chase;
        monster.last_contact = turn;
        monster.heard_noise.reset();
        if (side_of(monster) != Side::foe) return true;
        monster.due = game.state.now + ticks_per_turn;
        tell_of<event::Changed>(game, monster, Change::noticed);
        run_triggers(game, monster, TriggerEvent::wake, nullptr);
        return false;
    }
    if (enemy != nullptr) monster.last_contact = turn;
    // Left in peace, the wounded mend and come back.
    else if (monster.mood == Mood::flee && !monster.has(Trait::stops_recovery))
        monster.health = std::min<int>(monster.health + 1, monster.stats().health);

    const bool flees = wants_to_flee(game, monster);
    if (flees && monster.mood == Mood::chase) tell_of<event::Changed>(game, monster, Change::fled);
    monster.mood = flees ? Mood::flee : Mood::chase;
    if (monster.has(Trait::boss) && side_of(monster) == Side::foe) keep_grudge(game, monster);
    else if (monster.last_contact && turn - *monster.last_contact > game.content.tuning.chase_memory)
        monster.mood = Mood::wander;
    return true;
}

}  // namespace ark::rules
