#pragma once

#include <chrono>
#include <vector>

#include "server/limits.hpp"
#include "ui/online/server.hpp"

// What the operator has chosen.
namespace ark::server {

// Of OpenID Connect.
struct Provider {
    std::string name;
    std::string issuer;
    std::string client_id;
    std::string client_secret;
    ARK_FIELDS(Provider, name, issuer, client_id, client_secret);
};

struct Settings {
    room::Address listen{"127.0.0.1", ui::online::usual_server_port};
    std::string data;
    int rate = 100;  // Requests a second for each key.
    std::optional<room::Door> url;
    std::vector<std::string> proxies;
    std::vector<std::string> origins;
    std::int64_t disk_mebibytes = 8192;
    std::chrono::seconds idle{60};
    std::vector<std::string> packs;
    std::vector<Provider> providers;

    bool limits_clients() const { return rate > 0; }
    std::optional<Rate> limit(Rate usual) const { return limits_clients() ? std::optional{usual} : std::nullopt; }
};

}  // namespace ark::server
