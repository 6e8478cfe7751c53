#pragma once

#include "rules/turn_context.hpp"

// Who acts next.
namespace ark::rules {

// The living hero who is due soonest; the earlier seat wins ties.
const Actor* next_hero(const State& state);

// Plays the world and the monsters until a hero is awaited or the run ends.
void advance(TurnContext& game);

}  // namespace ark::rules
