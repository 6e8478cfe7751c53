#pragma once

#include "bots/tactician/situation.hpp"

// What one blow or power is worth.
namespace ark::bots {

// Less its price and the peril of where it leaves the hero. No action if it is refused or does no good.
ScoredAction appraise(const Situation& situation, const Action& action, Worth price);

// Gaining that many points of a resource, or losing them if negative.
Worth worth_of_points(const Situation& situation, ResourceId resource, int amount);

// With the weapon in hand.
Worth worth_of_blow(const Situation& situation, const Foe& foe);

}  // namespace ark::bots
