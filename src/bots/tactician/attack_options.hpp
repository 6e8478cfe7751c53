#pragma once

#include "bots/tactician/situation.hpp"

// The tactician's choice among blows, spells, skills and items.
namespace ark::bots {

// The best of every blow, spell, skill, throw and item at hand.
ScoredAction best_power(const Situation& situation);

}  // namespace ark::bots
