#pragma once

#include "content/load/draft.hpp"

namespace ark {

// Finds what can be played safely, but cannot be what the author meant.
void lint(Draft& draft);

}  // namespace ark
