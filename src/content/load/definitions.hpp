#pragma once

#include "content/load/draft.hpp"

// Reading a pack's definitions into the tables.
namespace ark {

inline constexpr std::size_t max_definitions = 10000;  // Of one kind.

// Adds, overrides and extends as the files of one pack say. New rows follow the old ones in the order of their
// keys, so neither the names of the files nor the order within them changes an id.
void read_definitions(Draft& draft, const std::vector<const Document*>& documents);

}  // namespace ark
