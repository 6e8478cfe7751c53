#pragma once

#include "content/content.hpp"
#include "rules/command.hpp"
#include "rules/event.hpp"
#include "rules/trace.hpp"
#include "world/state.hpp"

// The one door into the rules.
namespace ark::rules {

// Rises whenever the same commands would give another game. Content has a fingerprint of its own.
inline constexpr int version = 3;

// The setup has 1 to max_heroes heroes.
State start(const Content& content, const Setup& setup, Events& events);
// The setup's campaign is Tuning::scenario_campaign.
State start(const Content& content, const Setup& setup, const Scenario& scenario, Events& events);

// Never `not_your_turn`.
Verdict check_regardless_of_turn(const Content& content, const State& state, const Command& command);
Verdict check(const Content& content, const State& state, const Command& command);

// If the command is accepted, plays it and all that follows until the world waits for a hero again, and adds
// to the events. If not, changes nothing.
Verdict play(const Content& content, State& state, const Command& command, Events& events);
// The same with the least loss limit that there is, which spares its forecast. None if the true limit might have given
// another result: the state and the added events must then be thrown away.
std::optional<Verdict> play_without_forecast(const Content& content, State& state, const Command& command,
                                             Events& events);

// `start` and `play`, for their traces. That of a refused command names the triggers that it failed to set off.
State start_traced(const Content& content, const Setup& setup, const Scenario* scenario, Trace& trace);
void play_traced(const Content& content, State& state, const Command& command, Trace& trace);

// Rebuilds every Derived field of a loaded state, whose ids, sizes and cells must be in range.
void restore(const Content& content, State& state);

}  // namespace ark::rules
