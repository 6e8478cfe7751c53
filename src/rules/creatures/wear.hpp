#pragma once

#include "rules/turn_context.hpp"

// The price of healing, in a campaign that has one: health regained is wear, and enough wear leaves a scar.
namespace ark::rules {

int wear_limit(const Scarring& scarring, const Actor& hero);

// Gives up to that much health, and says how much. For a hero it is wear too, unless it is clean.
int regain(TurnContext& game, Actor& actor, int amount, bool is_clean = false);

// A scar forms only where health is missing, so it never takes any that the hero has.
void form_scar_if_due(TurnContext& game, Actor& hero);

}  // namespace ark::rules
