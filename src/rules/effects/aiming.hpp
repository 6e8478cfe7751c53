#pragma once

#include <functional>

#include "rules/read_context.hpp"

// The cells that an aim covers: one geometry for heroes, monsters and previews.
namespace ark::rules {

struct Area {
    Point centre;  // Where it lands.
    std::vector<Point> path;
    std::vector<Point> cells;
};

// A bolt stops at the first creature, or at the first that `counts` if that is given.
using CellTest = std::function<bool(Point)>;
Area area_of(ReadContext context, const Aim& aim, Point from, Point target, const CellTest& counts = {});

// The cell if it is open; else the one before it on the path, or `otherwise` if the path has none.
Point short_of_wall(ReadContext context, Point cell, const std::vector<Point>& path, Point otherwise);

// What the centre can see within the radius, itself included.
std::vector<Point> cells_around(ReadContext context, Point centre, int radius);

// No creature stands between the two. The target must be in sight.
bool has_clear_shot(ReadContext context, Point from, Point target);

// The further cells that the element's harm runs to from these.
std::vector<Point> conducted_from(ReadContext context, const std::vector<Point>& cells, ElementId element);

const Reaction* reaction_to(const std::vector<Reaction>& reactions, ElementId element);

}  // namespace ark::rules
