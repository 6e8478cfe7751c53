#pragma once

#include "rules/command.hpp"
#include "rules/read_context.hpp"

// The most health that a hero can lose before acting again, to what the hero knows of.
namespace ark::rules {

// If the hero stays put, and waits or attacks with the weapon in hand. This is the figure on screen.
int shown_risk(ReadContext context, const Actor& hero);
// The part of that which the hero's own blow may set off.
int retaliation_risk(ReadContext context, const Actor& hero);
// If the hero does that, which takes so long, and the rules set no limit.
int risk_of_action(ReadContext context, const Actor& hero, const Action& action, Tick cost);

}  // namespace ark::rules
