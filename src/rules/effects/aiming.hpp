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

// A bolt stops at the first creature, or if `stops` is given at the first cell that it names.
using CellTest = std::function<bool(Point)>;
Area area_of(ReadContext context, const Aim& aim, Point from, Point target, const CellTest& stops = {});
// A flask that hits a wall breaks on this side of it.
Area area_of_throw(ReadContext context, const Aim& aim, Category category, Point from, Point target,
                   const CellTest& stops = {});
// Where an announced ability lands: never beyond the cells that were marked.
Area area_of_windup(ReadContext context, const Aim& aim, Point from, const Windup& windup, const CellTest& stops = {});

// What a push on that cell of the area is away from: the middle of a blast, or else whoever made it.
inline Point pushed_from(Shape shape, const Area& area, Point maker, Point cell) {
    const bool explodes = shape == Shape::burst || shape == Shape::bolt || shape == Shape::cross;
    return explodes && cell != area.centre ? area.centre : maker;
}

// Whoever leads goes first, and makes room for the rest. Between equals it is not the compass that decides.
template <class Targets, class ActorOf>
void sort_for_shoving(Targets& targets, int shoves, const ActorOf& actor_of) {
    std::ranges::sort(targets, {}, [&](const auto& target) {
        const Actor* actor = actor_of(target);
        return std::tuple{
            -distance(target.from, target.cell) * shoves, -distance_squared(target.from, target.cell) * sign(shoves),
            actor != nullptr && actor->is_hero(), actor != nullptr ? actor->stats().health.value : 0, target.cell};
    });
}

// The cell if it is open; else the one before it on the path, or `otherwise` if the path has none.
Point short_of_wall(ReadContext context, Point cell, const std::vector<Point>& path, Point otherwise);

// What the centre can see within the radius, itself included.
std::vector<Point> cells_around(ReadContext context, Point centre, int radius);

// No creature stands between the two. The target must be in sight.
bool has_clear_shot(ReadContext context, Point from, Point target);

// How many steps the element's harm runs through this terrain.
int conduction_of(const TerrainDef& terrain, ElementId element);
// The further cells that harm runs to from these. `conduction` is also asked about cells beyond the map.
std::vector<Point> conducted_from(const std::vector<Point>& cells, const std::function<int(Point)>& conduction);

const Reaction* reaction_to(const std::vector<Reaction>& reactions, ElementId element);

}  // namespace ark::rules
