#pragma once

#include "run/summary.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/screen.hpp"

// The screens that lead into a room, and those that show it.
namespace ark::ui {

// "Play together", from the title screen.
std::unique_ptr<Screen> together_screen(Session& session);
// Asks whether to go back to a saved party run's room, or to open it here.
std::unique_ptr<Screen> party_run_screen(Session& session, run::RunId id);

// An invite as it was typed or pasted.
Reply enter_by(Session& session, std::string_view typed, const JoinOptions& options);

// These need a room.
std::unique_ptr<Screen> lobby_screen(Session& session);
std::unique_ptr<Screen> party_screen(Session& session);
// The room's rules, and the host's powers over its members.
std::unique_ptr<Screen> manage_screen(Session& session);
Choice chat_entry(const Session& session);
// The invite and the link for spectators, each with what it is for.
text::Messages links_of(const Session& session);

}  // namespace ark::ui
