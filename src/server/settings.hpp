#pragma once

#include <chrono>
#include <vector>

#include "ui/online/server.hpp"

// What the operator has chosen.
namespace ark::server {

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

    bool limits_clients() const { return rate > 0; }
};

}  // namespace ark::server
