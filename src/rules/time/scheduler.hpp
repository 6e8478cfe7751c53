#pragma once

#include "rules/turn_context.hpp"

// Who acts next.
namespace ark::rules {

// However it came about, a hero is helpless for no longer than this in a row.
inline constexpr Tick longest_helplessness = 3 * ticks_per_turn;

// Plays the world and the monsters until it waits for a hero or the run ends.
void advance(TurnContext& game);

}  // namespace ark::rules
