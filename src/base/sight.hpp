#pragma once

#include <vector>

#include "base/window.hpp"

// What can be seen from a cell, and the line that a shot takes.
namespace ark {

// Albert Ford's symmetric shadowcasting, exact, for dx² + dy² <= 64. Beyond the map is wall.
Window sight_from(const BitGrid& transparent, Point eye);

// The first `length` cells of the ray from one cell through another, ending early on the first
// opaque cell or at the map's edge. It reaches every transparent cell that sight_from shows.
std::vector<Point> ray(const BitGrid& transparent, Point from, Point through, int length);

}  // namespace ark
