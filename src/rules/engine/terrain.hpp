#pragma once

#include "rules/engine/game.hpp"

// Living terrain. Only cells on the agenda cost anything.
namespace ark::rules {

void set_terrain(Game& game, Point cell, TerrainId terrain);
void open_door(Game& game, const Actor& opener, Point cell, Doorwork work);

// The element acts on the cell's cloud and terrain.
void touch(Game& game, Point cell, ElementId element, const Source& source);

// False if that turn's agenda is full.
bool schedule(Game& game, Turn turn, const Timer& timer);
// Puts a new place's fires and other short-lived terrain on the agenda.
void kindle_place(Game& game);
// Something has come to the cell that a brazier beside it might light.
void stir_radiators(Game& game, Point cell);
void run_agenda(Game& game);

}  // namespace ark::rules
