#pragma once

#include "content/problem.hpp"
#include "ui/session/settings.hpp"

// The settings as TOML, wherever that is kept. The path only names it in problems.
namespace ark::ui {

// Each entry that is wrong gives its default, beside its problem.
Settings parse_settings(std::string_view source, const std::string& path, Problems& problems);

// The source, which may be empty, edited in just those values where `wanted` differs from `known`.
// None if it has problems, or would have.
std::optional<std::string> edit_settings(const std::string& source, const std::string& path, const Settings& known,
                                         const Settings& wanted, Problems& problems);

}  // namespace ark::ui
