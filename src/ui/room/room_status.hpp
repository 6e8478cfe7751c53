#pragma once

#include "room/protocol.hpp"
#include "ui/draw/buffer.hpp"

// How things stand in the session's room, in words and on the map.
namespace ark::ui {

struct Session;

// The one thing that the player most needs to know of the others, for the bottom row.
std::optional<std::string> room_status(const Session& session);
// None while the player is in the room.
std::optional<std::string> connection_trouble(const Session& session);
// What has changed, apart from what the game itself tells.
std::vector<std::string> roster_news(const Session& session, const room::to_guest::Roster& before,
                                     const room::to_guest::Roster& now);
// Whether others have voted, and the hero has not.
bool can_join_vote(const View& view);
// A friend who is present, and cannot act until the view's hero has.
std::optional<ActorId> friend_kept_waiting(const View& view);
void draw_marks(Buffer& buffer, const Session& session);

}  // namespace ark::ui
