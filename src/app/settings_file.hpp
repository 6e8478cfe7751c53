#pragma once

#include <optional>

#include "content/problem.hpp"
#include "ui/settings.hpp"

namespace ark::app {

// A file that is not there gives the defaults. So does each entry that is wrong, beside its problem.
ui::Settings read_settings(const std::string& path, Problems& problems);

// Gives the cause of a failure. A file with problems is never overwritten.
std::optional<std::string> write_settings(const std::string& path, const ui::Settings& settings);

}  // namespace ark::app
