#pragma once

#include "bots/builds/loadout.hpp"

// One number for how well a build fights.
namespace ark::bots {

// The damage that it deals in the usual fight, times the harm that it can take. Only ratios of it mean anything.
// It reads effects and conditions, so a trigger counts for more beside whatever makes its condition true.
std::int64_t strength_of(const Content& content, const Loadout& loadout);

}  // namespace ark::bots
