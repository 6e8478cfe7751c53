#pragma once

#include "rules/command.hpp"
#include "rules/engine/game.hpp"

// Using, throwing and unlocking, once accepted.
namespace ark::rules {

void use_item(Game& game, Actor& hero, const action::Use& use);
void throw_item(Game& game, Actor& hero, const action::Throw& thrown);
void unlock(Game& game, Actor& hero, Point door);

}  // namespace ark::rules
