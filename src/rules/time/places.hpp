#pragma once

#include "rules/turn_context.hpp"

// Beginning a run, and going from place to place.
namespace ark::rules {

// Adds the hero to the state, and gives a body that is in no place yet.
Actor new_hero(TurnContext& game, const HeroSetup& setup, const ScenarioHero& extras);
void begin_run(TurnContext& game, const Setup& setup, const Scenario* scenario);

// Carries out the pending departure. The dead must have been removed.
void depart(TurnContext& game);

// The exit of the spot on that cell, if there is one.
const Exit* exit_at(ReadContext context, Point cell);

}  // namespace ark::rules
