#pragma once

#include "rules/turn_context.hpp"

// Every way that a creature changes cell, and what the ground then does to it.
namespace ark::rules {

// Onto a free cell that is not solid, with all that entering it sets off.
void move_to(TurnContext& game, Actor& actor, Point cell, std::optional<Motion> motion = {});
// A step of its own will, which confusion may turn aside. It opens a door that is in the way.
void walk(TurnContext& game, Actor& actor, Direction direction);
void trade_places(TurnContext& game, Actor& first, Actor& second);

void push(TurnContext& game, Actor& target, Point from, int cells, const EffectSource& source);
void dash(TurnContext& game, Actor& actor, Point goal, bool leap);
void blink(TurnContext& game, Actor& actor, Range distance);

// The ground has come under it: by a step, or by changing.
void enter_ground(TurnContext& game, Actor& actor);
// One world turn of standing there.
void stay_on_ground(TurnContext& game, Actor& actor);

}  // namespace ark::rules
