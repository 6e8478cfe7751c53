#pragma once

#include <string>
#include <string_view>

// Words for a player who has no keyboard.
namespace ark::ui {

struct Session;

// On a touch screen `touch.KEY` is said in place of `KEY`, where the game or a pack has it. Gives the key to say.
std::string worded(const Session& session, std::string_view key);

// What the button or the entry for a one-word line of the map is called.
std::string action_label(const Session& session, std::string_view line);

}  // namespace ark::ui
