#pragma once

#include "gen/level_draft.hpp"
#include "gen/populator.hpp"

// Choosing a level's monsters and loot.
namespace ark::gen {

// Spends the level's threat on groups, spread over the `haunts`.
void place_groups(const LevelDraft& level, const PlaceDef& place, const BitGrid& monster_cells, const BitGrid& dark,
                  Populator& populator);

// Spreads the vaults' keys, the run's sure finds, random items and gold over the ground.
void place_loot(const LevelDraft& level, const PlaceDef& place, const std::vector<ItemId>& keys, Populator& populator);

}  // namespace ark::gen
