#pragma once

#include "gen/level_draft.hpp"

// Each layout divides the site's plots, carves them and links them.
namespace ark::gen {

void lay_out_rooms(LevelDraft& level);
void lay_out_caves(LevelDraft& level);
void lay_out_halls(LevelDraft& level);
void lay_out_platforms(LevelDraft& level);

// A smaller rectangle somewhere in the room, short of it by at most `slack` and no smaller than `least`.
Box shrunk(Box room, Size slack, Size least, Dice& dice);

// Single cells in `rect`, `gap` apart and centred, so that the pattern is symmetric where it can be.
void fill_lattice(BitGrid& cells, Box rect, Size gap);

}  // namespace ark::gen
