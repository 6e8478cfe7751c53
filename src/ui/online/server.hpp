#pragma once

#include "room/invite.hpp"
#include "storage/storage.hpp"

// A game server's address, and the key that the game keeps for it.
namespace ark::ui::online {

inline constexpr std::uint16_t usual_server_port = 8080;

struct Server {
    room::Door door;

    // Without a slash at its end: `https://example.org/arkanum`.
    std::string url() const;
    // Whether others on the way can read what is sent.
    bool is_exposed() const;
};

// Without a scheme it is HTTPS, unless the address is this machine's own.
std::optional<Server> parse_server(std::string_view typed);

// Whether a header can carry it as it is.
bool is_fit_key(std::string_view key);
// Empty if there is none.
std::string stored_key(const storage::Storage& storage, const Server& server);
run::MaybeError store_key(storage::Storage& storage, const Server& server, std::string_view key);

}  // namespace ark::ui::online
