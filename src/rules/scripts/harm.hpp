#pragma once

#include "rules/effects/kinds.hpp"

// The harm that scripts do: what is forecast of it, and the blows that they announce.
namespace ark::rules {

void forecast_call(const effect::Call& call, const Prediction& on);
void land_blow(TurnContext& game, const timer::Blow& blow);

}  // namespace ark::rules
