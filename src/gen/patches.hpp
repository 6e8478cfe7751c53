#pragma once

#include "gen/level_draft.hpp"

namespace ark::gen {

// Lays the region's patches, traps and furniture, clear of the start and the goal.
void lay_patches(LevelDraft& level);

// The unlit cells: whole rooms, never the first.
BitGrid choose_darkness(LevelDraft& level);

}  // namespace ark::gen
