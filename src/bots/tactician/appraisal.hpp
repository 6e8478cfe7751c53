#pragma once

#include "bots/tactician/situation.hpp"

// What one blow or power is worth.
namespace ark::bots {

struct Option {
    Action action;
    int percent = 100;  // These two strengthen its effects.
    int bonus = 0;
    Worth price = 0;
};

// Less the peril of where it leaves the hero. No action if it is refused or does no good.
ScoredAction appraise(const Situation& situation, const Option& option);

// With the weapon in hand.
Worth worth_of_blow(const Situation& situation, const Foe& foe);

}  // namespace ark::bots
