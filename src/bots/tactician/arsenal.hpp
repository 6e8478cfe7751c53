#pragma once

#include "bots/tactician/fight.hpp"

namespace ark::bots {

// The best of every blow, spell, skill, throw and item at hand.
Choice best_power(const Fight& fight);

}  // namespace ark::bots
