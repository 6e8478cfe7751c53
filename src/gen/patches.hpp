#pragma once

#include "gen/site.hpp"

namespace ark::gen {

// Lays the region's patches, traps and furniture, clear of the start and the goal.
void lay_patches(Site& site);

// The unlit cells: whole rooms, never the first.
BitGrid choose_darkness(Site& site);

}  // namespace ark::gen
