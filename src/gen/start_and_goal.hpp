#pragma once

#include "gen/vaults.hpp"

// Where a level is entered and left.
namespace ark::gen {

// Checks that the ground is in one piece, and chooses a start and a goal far apart on it, the start
// out of reach of the vaults' guards. False if any of that fails.
bool choose_ends(LevelDraft& level, const Vaults& vaults, const BitGrid& transparent);

// Where monsters may begin: in rooms, out of sight of the start and a good walk from it.
BitGrid monster_cells_of(const LevelDraft& level, const BitGrid& transparent);

BitGrid transparent_cells(const LevelDraft& level);

}  // namespace ark::gen
