#pragma once

#include <optional>
#include <string_view>

#include "content/problem.hpp"

// Limits on size and nesting, checked before TOML is parsed.
namespace ark {

// The first thing that toml++ must be kept from, as it recurses without a bound on dotted keys.
std::optional<Problem> beyond_toml_limits(std::string_view text, const std::string& file);

// Just past the string that opens here; one that is never closed is the parser's to report.
std::size_t end_of_string(std::string_view text, std::size_t start);

}  // namespace ark
