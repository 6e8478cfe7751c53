#pragma once

#include "autoplay/pathfinding.hpp"

// Single steps towards a goal, for bots.
namespace ark::bots {

// The first step of the way to the cell, or to beside it. None if the hero is there, or cannot get there.
inline std::optional<Action> step_towards_cell(const View& view, Point cell) {
    const std::vector<Point> way = autoplay::path_to(view, cell);
    if (way.empty() || view.check(autoplay::step_to(view, way.back())).cost == 0) return std::nullopt;
    return autoplay::step_to(view, way.back());
}

}  // namespace ark::bots
