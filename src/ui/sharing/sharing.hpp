#pragma once

#include <string>
#include <string_view>

#include "ui/screen.hpp"

// What a front end calls when a link or a file comes from outside. Each tells the player what came of it, and may
// change the screens, so the loop must be fed a GameChanged afterwards. A first screen must be open already.
namespace ark::ui {

// Whether it holds a challenge, a run or a battle, even a damaged one. An invite does not.
bool is_run_link(std::string_view url);
Reply open_link(Session& session, std::string_view url);
// The line to feed for a pasted link or invite. None for any other text, which could be taken for commands.
std::optional<std::string> line_for_paste(std::string_view pasted);

// A run file, a recording or a zipped pack.
Reply open_file(Session& session, std::string_view name, std::string bytes);
// Of the current run.
Reply offer_run_file(Session& session);

}  // namespace ark::ui
