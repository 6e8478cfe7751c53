#pragma once

#include "bots/tactician/fight.hpp"

namespace ark::bots {

// The best blow, spell, skill, throw or item that does any good, less the peril of where it leaves the hero.
Choice best_power(const Fight& fight);

// What a blow of the weapon in hand at that foe is worth.
Worth worth_of_blow(const Fight& fight, const Foe& foe);

}  // namespace ark::bots
