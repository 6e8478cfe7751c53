#pragma once

#include <cstdint>

#include "ui/screen.hpp"

// `restart SEED`: a fresh run in one line, from any screen.
namespace ark::ui {

// It is like the run that is being played, which stays saved. With none, it is the usual new game.
Reply restart(Session& session, std::uint32_t seed);
// Whether its room can begin another run: it is a server's, and has no other seat.
bool restarts_in_room(const Session& session);

}  // namespace ark::ui
