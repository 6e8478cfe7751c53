#pragma once

#include "ui/online/server.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/screen.hpp"

// Opening a room on a server, which is how a browser hosts.
namespace ark::ui::online {

struct ServerRoom {
    Server server;
    bool is_listed = false;  // Among its open rooms and live games.
};

// Takes the room's first seat. The setup has no heroes.
Reply host_on_server(Session& session, const ServerRoom& where, const Setup& setup, bool is_seed_random,
                     const JoinOptions& guest);

}  // namespace ark::ui::online
