#pragma once

#include "content/load/draft.hpp"

// The further checks of `arkanum check`, which do not keep a pack from loading.
namespace ark {

// Finds what can be played safely, but cannot be what the author meant.
void lint(Draft& draft);

}  // namespace ark
