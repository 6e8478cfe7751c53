#pragma once

#include "rules/command.hpp"
#include "rules/read_context.hpp"
#include "rules/view/forecast.hpp"

// The harm that a hero can foresee in an action, and the most that the rules let follow it.
namespace ark::rules {

// None if it adds nothing to the risk on screen, and harms no friend. The action has been accepted at that cost.
std::optional<Warning> warning_of(ReadContext context, const Actor& hero, const Action& action, Tick cost);

// The most that the hero may lose from this action until the next: the greater of a third of full health and the
// risk on screen. Only an action that the hero is warned of can raise it, to the risk that the warning states.
int loss_limit(ReadContext context, const Actor& hero, const Action& action, Tick cost);

bool harms_on_pickup(ReadContext context, const Actor& hero, ItemId item);

}  // namespace ark::rules
