#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// Using, throwing and unlocking, once accepted.
namespace ark::rules {

void use_item(TurnContext& game, Actor& hero, const action::Use& use);
void throw_item(TurnContext& game, Actor& hero, const action::Throw& thrown);
void unlock(TurnContext& game, Actor& hero, Point door);

}  // namespace ark::rules
