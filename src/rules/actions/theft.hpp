#pragma once

#include "rules/turn_context.hpp"

// Stealing, and how what was stolen comes back.
namespace ark::rules {

// Up to that much gold, or with 0 a potion or scroll.
void steal(TurnContext& game, Actor& thief, Actor& hero, int gold);
// If it has stolen, it drops all that it carries, where a hero can walk.
void return_stolen(TurnContext& game, Actor& monster);
// It is gone with its loot, but for what was stolen, and keys, whose loss could strand the heroes.
void leave_valuables(TurnContext& game, Actor& monster);

}  // namespace ark::rules
