#pragma once

#include "content/load/draft.hpp"

// The `[renamed]` and `[removed]` tables, by which a pack tells saved runs what became of its old definitions.
namespace ark {

inline constexpr std::string_view renamed_table = "renamed";
inline constexpr std::string_view removed_table = "removed";

// After the pack's definitions, which a new name must be among.
void read_former_keys(Draft& draft, const std::vector<const Document*>& documents);

}  // namespace ark
