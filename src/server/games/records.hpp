#pragma once

#include <list>

#include "room/protocol.hpp"
#include "run/labels.hpp"
#include "server/keys.hpp"
#include "ui/session/log.hpp"
#include "ui/session/settings.hpp"

// What is stored of a game, beside its run.
namespace ark::server {

// What it was created as.
struct GamePlan {
    std::string campaign;
    std::uint32_t seed = 0;
    int rank = 0;
    std::optional<std::string> twist;
    run::Labels labels;
    bool is_open = false;
    bool is_watchable = false;
    std::string upload{};  // That has the campaign, if it comes from the workshop.
    ARK_FIELDS(GamePlan, campaign, seed, rank, twist, labels, is_open, is_watchable, upload);
};

struct RoomRecord {
    room::Charter charter;
    room::Phase phase = room::Phase::lobby;
    std::optional<int> paused_by{};
    ARK_FIELDS(RoomRecord, charter, phase, paused_by);
};

// What a seat's screens hold that the game does not.
struct Desk {
    ui::Settings settings;
    std::vector<std::string> open_lines{};  // Those that have led to the menus which are open.
    ARK_FIELDS(Desk, settings, open_lines);
};

// What a seat's session has gathered, beside its desk.
struct SeatMemory {
    std::deque<ui::Log::Row> history{};
    std::string played_line{};   // For `again`.
    std::string recollection{};  // The parser's, as JSON, which takes the game's content to read.
    ARK_FIELDS(SeatMemory, history, played_line, recollection);
};

// It is given again only if the game and the server's address are still the same.
struct LastFrame {
    std::string json;
    std::int64_t sequence = 0;
    std::int64_t game_sequence = -1;
    std::string address{};
    SeatMemory memory{};
    ARK_FIELDS(LastFrame, json, sequence, game_sequence, address, memory);
};

// A seat that is played over HTTP.
struct SeatRecord {
    std::string token;  // The digest of the client's, which is also what the room knows the seat by.
    KeyId key;
    Desk desk;
    LastFrame last_frame{};
};

struct GameRecord {
    std::string id;
    KeyId key;
    GamePlan plan;
    RoomRecord room;
    std::int64_t sequence = 0;  // It grows with every change that a seat can see.
    std::list<SeatRecord> seats{};
};

// The answer to a line that came with an idempotency key.
struct KeptAnswer {
    std::string name;  // The digest of that key.
    std::string line;
    std::string frame{};  // Empty while the line has been played only in part.
    std::int64_t number = 0;
};

}  // namespace ark::server
