#pragma once

#include "ui/draw/key_hints.hpp"
#include "ui/screen.hpp"

// The keys that the map gains in a room, and the hints that name them.
namespace ark::ui {

std::optional<MappedLine> key_in_room(const Session& session, Key key);
// For a player who cannot act: a spectator, a hero who is down, or anyone in a pause or without a connection.
std::vector<KeyHint> hints_while_idle(const Session& session);
TouchButtons buttons_while_idle(const Session& session);
// Among the lines that the bottom row suggests, of which the last is for help.
void add_party_lines(const Session& session, std::vector<std::string_view>& lines);

}  // namespace ark::ui
