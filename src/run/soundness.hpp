#pragma once

#include "content/content.hpp"
#include "run/fault.hpp"

namespace ark {
struct State;
}

namespace ark::run {

// Holds a state from a file to all that the rules take for granted, and rebuilds its derived fields.
Failure check_and_restore(const Content& content, State& state);

}  // namespace ark::run
