#pragma once

#include "content/content.hpp"
#include "world/state.hpp"

// What becomes of a loaded run's scripts.
namespace ark::rules {

// Brings them to the content's files. One that has been edited keeps its variables by name, and loses its waiting
// calls; one that is gone is forgotten. False if no run could have saved them.
bool restore_scripts(const Content& content, State& state);

}  // namespace ark::rules
