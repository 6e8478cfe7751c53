#pragma once

#include "gen/site.hpp"
#include "gen/stock.hpp"

namespace ark::gen {

// Spends the level's threat on groups, spread over the `haunts`.
void place_groups(const Site& site, const PlaceDef& place, const BitGrid& haunts, const BitGrid& dark, Stock& stock);

// Spreads the vaults' keys, the run's sure finds, random items and gold over the ground.
void place_loot(const Site& site, const PlaceDef& place, std::uint32_t seed, const std::vector<ItemId>& keys,
                Stock& stock);

}  // namespace ark::gen
