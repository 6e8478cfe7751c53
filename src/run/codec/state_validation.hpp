#pragma once

#include "run/error.hpp"
#include "run/run.hpp"

// The check that a state from a file is one that the rules can play.
namespace ark::run {

// Holds a state from a file to all that the rules take for granted, and rebuilds its derived fields.
// What only a change of content can explain, such as more health than a kind now has, is mended if
// the content has changed, and refused if not.
MaybeError check_and_restore(const Content& content, State& state, bool content_changed);

}  // namespace ark::run
