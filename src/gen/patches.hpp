#pragma once

#include "gen/level_draft.hpp"

// Patches of terrain, such as pools and grass, laid over a level.
namespace ark::gen {

// Lays the region's patches, traps and furniture, clear of the start and the goal.
void lay_patches(LevelDraft& level, const Plan& plan);

// The unlit cells: whole rooms, never the first.
BitGrid choose_darkness(LevelDraft& level);

}  // namespace ark::gen
