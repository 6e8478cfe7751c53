#pragma once

#include "rules/turn_context.hpp"

// Living terrain. Only cells on the schedule cost anything.
namespace ark::rules {

void set_terrain(TurnContext& game, Point cell, TerrainId terrain);
void open_door(TurnContext& game, const Actor& opener, Point cell, DoorAction handling);

// The element acts on the cell's cloud and terrain.
void touch(TurnContext& game, Point cell, ElementId element, const EffectSource& source);

// False if that turn's schedule is full.
bool add_timer(TurnContext& game, Turn turn, const Timer& timer);
// Puts a new place's fires and other short-lived terrain on the schedule.
void start_place_timers(TurnContext& game);
// Something has come to the cell that a brazier beside it might light.
void stir_radiators(TurnContext& game, Point cell);
void run_timers(TurnContext& game);

}  // namespace ark::rules
