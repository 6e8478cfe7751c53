#pragma once

#include "run/error.hpp"
#include "run/links/link.hpp"
#include "run/run.hpp"

// From a run to the challenge of playing its seed, and from that to a new run.
namespace ark::run {

// For one hero of that view's class, with the score to beat if the run has ended.
Challenge challenge_of(const Run& run, ActorId hero);

// The content must have the challenge's packs.
Result<Run> begin_challenge(const Content& content, const Challenge& challenge);

}  // namespace ark::run
