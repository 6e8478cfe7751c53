#pragma once

#include "server/boards/boards.hpp"
#include "server/games/games.hpp"
#include "server/limiter.hpp"
#include "server/workshop/access.hpp"

// What the handler of a route works with, and the handlers.
namespace ark::server {

namespace workshop {
struct Workshop;
}

struct ApiContext {
    GameContext& shared;
    Keys& keys;
    Games& games;
    Boards& boards;
    workshop::Workshop& workshop;
    Limiter new_keys;
    Limiter new_games;
    Limiter runs;
    Limiter& guesses;
};

struct Call {
    ApiContext& api;
    const net::Request& request;
    std::string client;  // The network that it comes from.
    KeyId key;           // Empty on a route that needs none.
    std::string id;      // The part of the path that varies.
    net::Respond respond{};
    workshop::Credential credential{};  // These two are for the workshop's routes.
    workshop::Role role{};

    // None if the query lacks it.
    std::optional<std::string_view> parameter(std::string_view name) const;
    // Likewise if it is no number.
    std::optional<std::int64_t> number(std::string_view name) const;
    // Gives the response once the batch is on disk.
    void respond_after(BatchNumber batch, net::Response response) const;
};

// Each responds, or has that done later, unless it gives a problem.
using Refused = std::optional<Problem>;

// service_routes.cpp
Refused get_document(Call& call);
Refused create_key(Call& call);
Refused list_campaigns(Call& call);
Refused get_health(Call& call);
Refused get_metrics(Call& call);
Refused explain_page(Call& call);

// game_routes.cpp
Refused create_game(Call& call);
Refused list_games(Call& call);
Refused delete_game(Call& call);
Refused take_seat(Call& call);
Refused send_line(Call& call);
Refused get_frame(Call& call);
Refused get_recording(Call& call);

// community_routes.cpp
Refused list_rooms(Call& call);
Refused list_live_games(Call& call);
Refused get_daily_board(Call& call);
Refused get_rank_board(Call& call);
Refused send_in_run(Call& call);
Refused get_run_recording(Call& call);

// For a workshop's key that opens nothing. It counts as a guess.
Problem wrong_key(const Call& call);
// For a route that would add to the database.
Refused refuse_if_full(const Database& database);
OrProblem<std::string> language_named(const Library& library, std::string_view wish);

}  // namespace ark::server
