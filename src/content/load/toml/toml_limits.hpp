#pragma once

#include <optional>
#include <string_view>

#include "content/problem.hpp"

namespace ark {

// The first thing that toml++ must be kept from, as it recurses without a bound on dotted keys.
std::optional<Problem> beyond_toml_limits(std::string_view text, const std::string& file);

}  // namespace ark
