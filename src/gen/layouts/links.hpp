#pragma once

#include "gen/level_draft.hpp"

// Joining the parts of a level to each other.
namespace ark::gen {

struct LinkStyle {
    int longest;  // Of a straight passage.
    int detour;   // A passage is dug wherever it saves a longer walk than this: the lower, the more loops.
    int door_chance;
    int wide_chance;
};

// Digs passages until the ground is in one piece, unless vaults wall some of it in.
void link(LevelDraft& level, LinkStyle style);

// Widens each place where the ground touches only at a corner, which would look like a dead end.
void square_corners(LevelDraft& level);

}  // namespace ark::gen
