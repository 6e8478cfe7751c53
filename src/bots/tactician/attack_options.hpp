#pragma once

#include "bots/tactician/situation.hpp"

namespace ark::bots {

// The best of every blow, spell, skill, throw and item at hand.
ScoredAction best_power(const Situation& situation);

}  // namespace ark::bots
