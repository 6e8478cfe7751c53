#pragma once

#include "base/dice.hpp"
#include "bots/tactician/situation.hpp"

// The tactician's choice of where to stand.
namespace ark::bots {

// The best use of the turn that is no power: dodging, closing in, waiting, falling back to a
// narrow place or running for the stairs. No action if the foes are best ignored.
ScoredAction best_move(const Situation& situation, bool pursues, bool may_give_ground, Dice& dice);

}  // namespace ark::bots
