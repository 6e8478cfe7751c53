#pragma once

#include <optional>

#include "content/problem.hpp"
#include "ui/session/settings.hpp"

// The player's settings.toml, which the game shares with their editor and with other running games.
namespace ark::app {

// A file that is not there gives the defaults. So does each entry that is wrong, beside its problem.
ui::Settings read_settings(const std::string& path, Problems& problems);

// Edits the file as it is now, in just those values where `wanted` differs from `known`: the settings as this
// game last read or wrote them, which it brings up to date. Gives the cause of a failure.
// A file with problems is never changed.
std::optional<std::string> write_settings(const std::string& path, ui::Settings& known, const ui::Settings& wanted);

}  // namespace ark::app
