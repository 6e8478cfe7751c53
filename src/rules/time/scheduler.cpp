#include "rules/time/scheduler.hpp"

#include "base/small_list.hpp"
#include "rules/actions/theft.hpp"
#include "rules/ai/decision.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/party/pace.hpp"
#include "rules/party/votes.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/terrain/clouds.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/time/battle.hpp"
#include "rules/time/places.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

bool is_interrupted(const TurnContext& game) { return game.state.ending || game.departure; }
bool can_act(const Actor& monster) { return monster.is_alive() && monster.mood != Mood::asleep; }

void tick(TurnContext& game, Actor& actor) {
    if (!actor.statuses.empty() || actor.stats().regeneration > 0) tick_statuses(game, actor);
    if (can_act(actor)) stay_on_ground(game, actor);
    if (can_act(actor)) run_triggers(game, actor, TriggerEvent::turn, nullptr);
    if (actor.fades && actor.is_alive() && game.state.turn >= *actor.fades) {
        tell_of<event::Changed>(game, actor, Change::faded);
        vanish(game, actor);
        leave_valuables(game, actor);
    }
}

void count_allowance(TurnContext& game) {
    const int spent = ++game.here().turns_spent;
    const auto& allowance = game.content[game.state.campaign].allowance;
    if (!allowance) return;
    const int overdue = spent - allowance->turns;
    if (overdue == -allowance->warning && overdue < 0) game.tell(Witnesses::all(), event::Noted{Notice::time_short});
    if (overdue == 0) game.tell(Witnesses::all(), event::Noted{Notice::time_up});
    if (overdue < 0 || overdue % allowance->every != 0) return;
    // A party's heroes take it in turns.
    std::vector<Actor*> heroes;
    game.for_each_living_hero([&](Actor& hero) { heroes.push_back(&hero); });
    if (heroes.empty()) return;
    Actor& hero = *heroes[static_cast<std::size_t>(overdue / allowance->every) % heroes.size()];
    run_script(game, allowance->script, {.hero = &hero, .centre = hero.at});
}

void play_monsters_in_turn(TurnContext& game) {
    Place& place = game.here();
    std::erase_if(place.index.busy, [&](std::uint32_t position) { return !is_busy(place.actors[position]); });
    // A copy: those who wake or are born now wait for the next turn.
    SmallList<std::uint32_t, 12> busy;
    busy.append(place.index.busy);
    for (const std::uint32_t position : busy) {
        if (is_interrupted(game)) return;
        Actor& monster = place.actors[position];
        if (can_act(monster) && monster.due <= game.state.now) take_turn(game, monster);
        if (monster.is_alive()) tick(game, monster);
    }
}

void world_turn(TurnContext& game) {
    State& state = game.state;
    state.now = state.turn * ticks_per_turn;
    ++state.turn;
    refresh_sight(game);
    game.for_each_living_hero([&](Actor& hero) {
        tick(game, hero);
        if (state.turn % game.content.tuning.recovery_interval == 0) recover(game, hero, 1);
    });
    if (!state.scripts.waiting.empty()) wake_sleeping_calls(game);
    if (game.here().index.has_turn_triggers) run_place_triggers_for_party(game, TriggerEvent::turn);
    if (is_interrupted(game)) return;
    // Before the monsters, so that a fuse lit in their turn is on screen before it burns down.
    run_timers(game);
    drift_clouds(game);
    count_allowance(game);
    refresh_sight(game);
    game.for_each_living_hero([&](const Actor& hero) { wake_sleepers_near(game, hero); });
    play_monsters_in_turn(game);
}

// The quick and the slow, who fall due between world turns. False if there were none.
bool play_monsters_between_turns(TurnContext& game, Tick horizon) {
    Place& place = game.here();
    const auto is_due = [&](std::uint32_t position) {
        return place.actors[position].due < horizon && can_act(place.actors[position]);
    };
    if (std::ranges::none_of(place.index.busy, is_due)) return false;
    SmallList<std::pair<Tick, std::uint32_t>, 4> queue;
    const auto enqueue = [&](std::uint32_t position) {
        if (!is_due(position)) return;
        queue.push_back({place.actors[position].due, position});
        std::push_heap(queue.begin(), queue.end(), std::greater{});
    };
    for (const std::uint32_t position : place.index.busy) enqueue(position);
    while (!queue.empty() && !is_interrupted(game)) {
        std::pop_heap(queue.begin(), queue.end(), std::greater{});
        const auto [due, position] = queue.back();
        queue.pop_back();
        if (Actor& monster = place.actors[position]; can_act(monster) && monster.due == due) {
            game.state.now = std::max(game.state.now, due);
            take_turn(game, monster);
        }
        enqueue(position);
    }
    return true;
}

void remove_dead(TurnContext& game) {
    if (!std::exchange(game.has_dead, false)) return;
    game.here().actors.erase_if([](const Actor& actor) { return !actor.is_hero() && !actor.is_alive(); });
    index_actors(game.here());
}

void settle(TurnContext& game) {
    remove_dead(game);
    refresh_sight(game);
    if (!game.state.ending) meet_monsters(game, true);
    end_battles_if_over(game);
}

// False if there was none.
bool skip_helpless_heroes(TurnContext& game) {
    bool has_skipped = false;
    game.for_each_living_hero([&](Actor& hero) {
        if (!hero.has(Trait::helpless) || !may_act(game.state, hero) ||
            game.state.now - game.hero(hero).last_action > longest_helplessness)
            return;
        tell_hero<event::Changed>(game, hero, Change::lost_turn);
        hero.due += time_of(hero);
        has_skipped = true;
    });
    return has_skipped;
}

}  // namespace

void advance(TurnContext& game) {
    State& state = game.state;
    bool settled = false;
    while (true) {
        count_votes(game);
        if (game.departure) {
            remove_dead(game);
            depart(game);
            settled = false;
        }
        if (run_battle_triggers(game)) {
            settled = false;
            continue;
        }
        const std::optional<Tick> horizon = state.ending ? std::nullopt : judge_horizon(game);
        if (!horizon) break;
        if (play_monsters_between_turns(game, std::min(*horizon, next_beat(state)))) {
            settled = false;
        } else if (*horizon > next_beat(state)) {
            world_turn(game);
            settle(game);
            settled = true;
        } else {
            state.now = std::max(state.now, *horizon);
            if (skip_helpless_heroes(game)) continue;
            if (std::exchange(settled, true)) break;
            settle(game);
        }
    }
    if (state.is_party()) carry_idle_heroes(game);
    if (!settled) settle(game);
    if (!state.ending) return;
    if (state.is_party()) look_around(state);
    game.tell(Witnesses::all(), event::RunEnded{*state.ending});
}

}  // namespace ark::rules
