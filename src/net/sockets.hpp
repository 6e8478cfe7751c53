#pragma once

#include <functional>
#include <memory>

#include "room/network.hpp"

// A room's network on real sockets: WebSocket, and lines over plain TCP, on one port.
namespace ark::net {

// The sockets are served by a thread of their own, which calls `wake` when there are events or the time has come.
// When it is destroyed, what has been sent gets a moment to go out. The program is arkanum-https, for doors with TLS.
// Browsers get the site in that folder, if there is one.
std::unique_ptr<room::Network> open_network(std::function<void()> wake, std::string https_program,
                                            std::string site_folder);

}  // namespace ark::net
