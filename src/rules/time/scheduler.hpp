#pragma once

#include "rules/turn_context.hpp"

// Who acts next.
namespace ark::rules {

// However it came about, a hero is helpless for no longer than this in a row.
inline constexpr Tick longest_helplessness = 3 * ticks_per_turn;

// The living hero who is due soonest; the earlier seat wins ties.
const Actor* next_hero(const State& state);

// Plays the world and the monsters until a hero is awaited or the run ends.
// The health that can be regained in a place before the campaign's price falls due.
inline int unrest_limit(const Unrest& unrest, const Actor& hero) {
    return std::max(1, raised_by(hero.stats().health, unrest.percent - 100));
}

void advance(TurnContext& game);

}  // namespace ark::rules
