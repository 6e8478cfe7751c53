#pragma once

#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"
#include "support/memory_network.hpp"
#include "ui/room/room_play.hpp"

// Friends at desks of their own, in one room.
namespace ark::ui::test {

using ark::test::Internet;
using ark::test::MemoryNetwork;

class Player {
public:
    explicit Player(Internet& internet, std::string language = "en", Mode mode = Mode::terminal)
        : Player(internet, FrontEnd{capabilities_of(mode), std::move(language), ColourDepth::full}) {}
    Player(Internet& internet, const FrontEnd& front_end) : desk(front_end, {.hints = false}), internet_(&internet) {
        desk.make_network = [this] {
            auto network = std::make_unique<MemoryNetwork>(*internet_, "127.0.0.1");
            network->line().delay = delay;
            network->on_waking([this] { desk.hurry({input::GameChanged{}}); });
            return network;
        };
        desk.at_title().type("together");
    }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player() = default;

    // Each input is given the time to reach everyone.
    void type(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            desk.type(line);
            internet_->pass(std::chrono::seconds{2});
        }
    }
    void press(std::string_view key) {
        desk.press(key);
        internet_->pass(std::chrono::seconds{2});
    }
    const Shown& screen() { return desk.hurry({}); }
    RoomPlay& room() { return *desk.session().room; }
    std::vector<std::string> log() {
        std::vector<std::string> rows;
        for (const Log::Row& row : desk.session().log.rows()) rows.push_back(row.text());
        return rows;
    }
    bool was_told(std::string_view part) {
        return std::ranges::any_of(log(), [&](const std::string& row) { return row.find(part) != std::string::npos; });
    }

    Desk desk;
    room::Time delay{};  // Of the connections that it opens, each way.

private:
    Internet* internet_;
};

struct Pair {
    explicit Pair(const std::string& language = "en") : host(internet, language), guest(internet, language) {
        host.type({"host", "seed 7", "start"});
        REQUIRE(host.screen().top() == "lobby");
        guest.type({"name Boris", "class mage", "join " + host.room().invite()});
        REQUIRE(guest.screen().top() == "lobby");
    }

    void start() {
        host.type({"start"});
        for (Player* player : {&host, &guest}) {
            if (player->screen().top() == "talents") player->press("escape");
            REQUIRE(player->screen().top() == "map");
        }
    }

    // The host's next move towards the foes of the level, and through them.
    void advance() { host.type({contains(host.screen().legal, "fight") ? "fight!" : "explore"}); }

    Internet internet;
    Player host;
    Player guest;
};

}  // namespace ark::ui::test
