#pragma once

#include "base/dice.hpp"
#include "bots/tactician/fight.hpp"

namespace ark::bots {

// The best use of the turn that is no power: dodging, closing in, waiting, falling back to a
// narrow place or running for the stairs. No action if the foes are best ignored.
Choice best_move(const Fight& fight, bool pursues, bool may_give_ground, Dice& dice);

}  // namespace ark::bots
