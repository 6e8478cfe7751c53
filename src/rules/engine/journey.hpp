#pragma once

#include "rules/engine/game.hpp"

// Beginning a run, and going from place to place.
namespace ark::rules {

void begin_run(Game& game, const Setup& setup, const Scenario* scenario);

// Carries out the pending departure. The dead must have been removed.
void depart(Game& game);

// The exit of the spot on that cell, if there is one.
const Exit* exit_at(Scene scene, Point cell);

}  // namespace ark::rules
