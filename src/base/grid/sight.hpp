#pragma once

#include <vector>

#include "base/grid/window.hpp"

// Field of view and lines of fire.
//
// Sight is worked out in eight octants. In one of them, row by row away from the eye:
//
//     depth 4   . . s . .       @ the eye    # a wall    s its shadow
//     depth 3   . s s .
//     depth 2   . # .           The wall at column 1, depth 2 hides the slopes from 1/4 to 3/4.
//     depth 1   . .             A floor is hidden if the slope of its centre is strictly between them,
//     depth 0   @               and a wall only if all of it is in shadow.
//
// The edges of all cells within range cut the slopes from 0 to 1 into just 24 sectors, so the light that is
// left is 24 bits, and each cell is two constant masks: the sectors that it covers, and those at its centre.
//
//     slope     0     1/4        3/4    1
//     lit       1 ... 1 1 1 ... 1 1 ... 1
//     the wall  0 ... 0 1 1 ... 1 0 ... 0      lit &= ~covered, once the row is done
//
// The octants take the same steps, so they run together, one in each lane of a vector.
namespace ark {

// Albert Ford's symmetric shadowcasting, exact, for dx² + dy² <= 64. Beyond the map is wall.
Window sight_from(const BitGrid& transparent, Point eye);

// The first `length` cells of the ray from one cell through another, ending early on the first
// opaque cell or at the map's edge. It reaches every transparent cell that sight_from shows.
std::vector<Point> ray(const BitGrid& transparent, Point from, Point through, int length);

}  // namespace ark
