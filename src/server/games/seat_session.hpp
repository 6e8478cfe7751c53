#pragma once

#include "room/guest.hpp"
#include "server/games/context.hpp"
#include "ui/loop.hpp"

// The same screens as `arkanum join --json`, inside the server, on a link to the room's host that needs no socket.
namespace ark::server {

// Both directions of that link. The game carries what is in them.
struct Wire {
    std::optional<room::LinkId> link;
    std::vector<room::LinkEvent> to_host;
    std::vector<room::LinkEvent> to_guest;
    std::optional<room::Time> wake_at;
    bool refuses_requests = false;  // They get no further than this.
};

class SeatSession final : private ui::Platform {
public:
    // The copy is of the host's run, if that has begun. The record's desk is kept up to date.
    SeatSession(GameContext& context, Shelf& shelf, SeatRecord& record, room::GuestSetup guest,
                std::optional<run::Run> copy);
    SeatSession(const SeatSession&) = delete;
    SeatSession& operator=(const SeatSession&) = delete;
    ~SeatSession() override;

    Wire& wire() { return wire_; }
    ui::Loop& loop() { return *loop_; }
    // Null once it is out of the room.
    const room::Guest* guest() const;
    // Whether the line under way has led to a command.
    bool has_played() const { return session_.log.tells_of_turn(); }

    SeatMemory memory();
    // Takes that up again, opens the menus that were open before, and plays nothing.
    void restore(const SeatMemory& memory);
    // After each answer.
    void note_answered();
    bool take_desk_change() { return std::exchange(has_desk_changed_, false); }

private:
    ui::OfferedSeed seed() override { return {}; }
    Libraries& libraries() override { return shelf_->libraries(); }
    std::shared_ptr<const ui::Phrasebook> phrasebook(const Library& library, const std::string& language) override {
        return shelf_->phrasebook(library, language);
    }
    std::unique_ptr<room::Network> open_network() override;
    std::optional<std::string> store_settings(const ui::Settings& settings) override;
    void record(std::string_view line) override;

    void recall(const SeatMemory& memory);

    GameContext* context_;
    Shelf* shelf_;
    SeatRecord* record_;
    Wire wire_;
    std::vector<std::string> lines_;  // Since the last answer that left no menu open.
    bool has_desk_changed_ = false;
    saves::Store store_;
    ui::Session session_;
    std::optional<ui::Loop> loop_;
};

}  // namespace ark::server
