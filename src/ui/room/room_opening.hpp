#pragma once

#include "room/host.hpp"
#include "run/summary.hpp"

// The ways into a room. Each leaves the session's game and opens the lobby, or gives the reason why it cannot.
namespace ark::ui {

struct Session;

struct HostOptions {
    // By default the usual port on this machine alone, or where a room that is reopened was; or else any free port.
    std::optional<room::Address> listen{};
    std::optional<int> seats{};
    room::Timing timing{};
    std::string name{};
    std::string class_{};
};

// With the library in use. The setup has no heroes.
std::optional<std::string> host_room(Session& session, Setup setup, bool is_seed_random, const HostOptions& options);
std::optional<std::string> reopen_room(Session& session, run::RunId id, const HostOptions& options);
// The unfinished runs that were played in rooms, the newest first.
std::vector<run::RunId> party_runs(const Session& session);

struct JoinOptions {
    std::string name{};
    std::string class_{};
    bool watches = false;
};

void enter_room(Session& session, const room::Invite& invite, const JoinOptions& options);

}  // namespace ark::ui
