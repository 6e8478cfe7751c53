#pragma once

#include "server/campaigns.hpp"
#include "server/games/game_store.hpp"
#include "server/settings.hpp"

// What every game works with.
namespace ark::server {

struct GameContext {
    const Settings& settings;
    room::Door door;  // That invites lead to.
    net::SocketLoop& loop;
    Database& database;
    GameStore& store;
    Campaigns& campaigns;
    Metrics& metrics;
};

}  // namespace ark::server
