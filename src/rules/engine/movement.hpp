#pragma once

#include "rules/engine/game.hpp"

namespace ark::rules {

// Onto a free cell that is not solid, with all that entering it sets off.
void move_to(Game& game, Actor& actor, Point cell, std::optional<Motion> motion = {});
// A step of its own will, which confusion may turn aside. It opens a door that is in the way.
void walk(Game& game, Actor& actor, Direction direction);
void trade_places(Game& game, Actor& first, Actor& second);

void push(Game& game, Actor& target, Point from, int cells, const Source& source);
void dash(Game& game, Actor& actor, Point goal, bool leap);
void blink(Game& game, Actor& actor, Range distance);

// The ground has come under it: by a step, or by changing.
void enter_ground(Game& game, Actor& actor);
// One world turn of standing there.
void stay_on_ground(Game& game, Actor& actor);

}  // namespace ark::rules
