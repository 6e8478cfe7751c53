#pragma once

#include "gen/site.hpp"

// Each layout divides the site's plots, carves them and links them.
namespace ark::gen {

void lay_out_rooms(Site& site);
void lay_out_caves(Site& site);
void lay_out_halls(Site& site);
void lay_out_platforms(Site& site);

// A smaller rectangle somewhere in the room, short of it by at most `slack` and no smaller than `least`.
Rect shrunk(Rect room, Size slack, Size least, Dice& dice);

// Single cells in `rect`, `gap` apart and centred, so that the pattern is symmetric where it can be.
void fill_lattice(BitGrid& cells, Rect rect, Size gap);

}  // namespace ark::gen
