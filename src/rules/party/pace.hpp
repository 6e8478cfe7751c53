#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// Whom the world waits for.
//
// It waits only for heroes in danger, who act once each in a turn, in any order. The others keep pace, a step a turn.
// While nobody is in danger, the clock follows whoever is furthest ahead, and the rest catch up without moving it.
// A lone hero is always waited for.
namespace ark::rules {

// The tick of the next world turn.
inline Tick next_beat(const State& state) { return state.turn * ticks_per_turn; }

inline bool may_act(const State& state, const Actor& hero) { return hero.is_alive() && hero.due <= next_beat(state); }
inline bool is_awaited(const State& state, const Actor& hero) {
    return !state.ending && may_act(state, hero) && state.heroes[seat_of(hero.id)].is_in_danger;
}
// The tick from which the hero's next action is counted.
Tick begins_at(const State& state, const Actor& hero, const Action& action);
// After an action that may have been taken behind the clock.
void finish_catching_up(TurnContext& game, Actor& hero, Tick cost);

// The tick up to which the world plays before it waits; none if no hero stands. It also judges who is in danger, and
// shields the others from harm until the command is over.
std::optional<Tick> judge_horizon(TurnContext& game);
// Once the world waits: brings along those whom it does not wait for.
void carry_idle_heroes(TurnContext& game);

}  // namespace ark::rules
