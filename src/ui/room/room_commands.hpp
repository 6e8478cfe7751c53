#pragma once

#include "ui/screen.hpp"

// The lines that work on every screen while the session is in a room.
namespace ark::ui {

bool is_room_command(std::string_view id);
// Whether it is a command to the room that can be carried out while the hero's own waits.
bool needs_no_turn(const text::Request& request);
// After the top screen's own, which come first.
void add_room_commands(std::vector<text::Word>& words);
Reply handle_in_room(Session& session, const text::Request& request);
// For the title screen. Where the game speaks unasked, it asks first.
Reply leave_room(Session& session);
// Whether the screens' word would leave the game, or needs saves, in a session that cannot do that.
bool is_barred(const Session& session, std::string_view word);

}  // namespace ark::ui
