#pragma once

#include "content/load/load.hpp"

// Checks translations, for `arkanum check`.
namespace ark::text {

// Everything wrong with the messages: missing keys, broken patterns, wrong arguments, bad grammar
// keys and colliding command words. What a pack adds needs only one language.
Problems lint(const Library& library);
// Adds those to what was found before, unless a file could not be read.
void lint_messages(Checked& checked);

}  // namespace ark::text
