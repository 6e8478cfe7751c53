#pragma once

#include <span>

#include "rules/turn_context.hpp"

// The marks where a hero last saw each foe. They follow only from what the hero saw.
namespace ark::rules {

// A mark lasts as long as a chase does, or a sleeper's until its cell is seen again. Standing on one clears it.
void note_where_seen(TurnContext& game, const Actor& hero, std::span<const Actor* const> monsters_seen, Memory& memory);
// The monster is leaving the map, and whoever sees that needs no mark.
void forget_where_seen(TurnContext& game, const Actor& monster);

}  // namespace ark::rules
