#pragma once

#include "content/library.hpp"

// Checks translations, for `arkanum check`.
namespace ark::text {

// Everything wrong with the messages: missing keys, broken patterns, wrong arguments, bad grammar
// keys and colliding command words. What a pack adds needs only one language.
Problems lint(const Library& library);

}  // namespace ark::text
