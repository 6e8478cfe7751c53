#pragma once

#include "run/error.hpp"
#include "run/run.hpp"

// A new run like an old one.
namespace ark::run {

// It has the old one's campaign or scenario, heroes, rank and twist, and is labelled for its chosen seed.
Result<Run> afresh(const Run& old, std::uint32_t seed);

}  // namespace ark::run
