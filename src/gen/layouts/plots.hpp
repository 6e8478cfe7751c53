#pragma once

#include "gen/shapes.hpp"

// Sharing out a level's area: first to the vaults, then to the rooms.
namespace ark::gen {

// Gives up a corner of the plot, and leaves the rest of it in the list.
void cut_corner(std::vector<Box>& plots, std::size_t index, Box corner);

// Splits plots until none exceeds `largest`, and drops those too thin for a room. `least` is a wish.
void divide(std::vector<Box>& plots, Size least, Size largest, Dice& dice);

}  // namespace ark::gen
