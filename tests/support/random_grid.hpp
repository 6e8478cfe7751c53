#pragma once

#include "base/dice.hpp"
#include "base/grid/bit_grid.hpp"

namespace ark::test {

inline Point random_cell(Dice& dice, Size size) {
    const int x = dice.below(size.width);
    return {x, dice.below(size.height)};
}

// Often of the widest size, where a row's last bit is a cell.
inline BitGrid random_grid(Dice& dice, int percent_set) {
    const int width = dice.chance(25) ? max_map_side : dice.between(1, max_map_side);
    BitGrid grid{Size{width, dice.between(1, 40)}};
    for (int y = 0; y < grid.size().height; ++y)
        for (int x = 0; x < width; ++x) grid.set({x, y}, dice.chance(percent_set));
    return grid;
}

}  // namespace ark::test
