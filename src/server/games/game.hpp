#pragma once

#include <list>

#include "room/host.hpp"
#include "server/games/http_seat.hpp"

// One game in memory: a room's host, with members on sockets and seats over HTTP. Nothing leaves it before what has
// led to it is on disk. Call pump() after each thing that is asked of it.
namespace ark::server {

struct SeatWish {
    KeyId key;
    std::string secret;
    std::string name;
    std::string class_;
    std::string language;
};

class Game final : private room::Links, private Table {
public:
    // A game that has begun comes with its run.
    Game(GameContext& context, GameRecord record, Campaigns::Offer offer, std::optional<GameStore::StoredRun> run);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() override;

    const GameRecord& record() const { return record_; }
    const room::Host& host() const { return host_; }
    const Library& library() const { return *library_; }
    std::string link_with(const std::string& secret) const;
    bool is_at_limit() const;

    void take(const room::LinkEvent& event);
    const std::vector<room::LinkId>& sockets() const { return sockets_; }

    OrProblem<HttpSeat*> add_seat(std::string token, const SeatWish& wish);
    // It is brought back into the room if it was away. Null if the room no longer has it.
    HttpSeat* seat(const std::string& token);
    void respond(net::Respond respond, net::Response response) override;
    void note_write(BatchNumber batch) override { last_write_ = batch; }

    // Plays all that is due, saves it, and then lets it out.
    void pump();
    std::optional<room::Time> deadline();

    bool is_saved() const { return context_->database.is_settled(last_write_); }
    // None while anyone is connected or waiting.
    std::optional<room::Time> idle_since() const;
    // Whether it can leave memory now and come back the same.
    bool is_put_away() const { return put_away_at_ == record_.sequence; }
    void put_away();
    // For a game that is about to be dropped.
    void end_requests(const Problem& problem);

private:
    struct Output {
        room::LinkId link{};
        std::optional<std::string> text{};  // With none, the link is closed.
        net::Respond respond{};             // In place of those two.
        net::Response response{};
    };

    room::Time now() const override { return time_of_exchange_ ? *time_of_exchange_ : net::steady_time(); }
    room::LinkId connect(const room::Door& door, std::string_view room) override;
    void send(room::LinkId link, std::string text) override;
    void close(room::LinkId link) override;
    std::string random_code(std::size_t length) override;
    std::string digest(std::string_view secret) const override;
    std::int64_t sequence() const override { return record_.sequence; }
    std::int64_t next_sequence() override { return ++record_.sequence; }

    room::HostSetup host_setup(std::optional<GameStore::StoredRun> stored);
    Wire* wire_of(room::LinkId link);
    const room::SeatCard* card_of(const SeatRecord& seat) const;
    HttpSeat& attach(SeatRecord& seat, room::GuestSetup guest);
    void bring_back(const std::vector<SeatRecord*>& seats);
    void detach(HttpSeat& seat, const Problem& problem);
    void drop_seats_that_are_gone();
    void exchange();
    void save();
    void forget_earlier_run();
    void save_recording();
    void save_room();
    void save_snapshot();
    void let_out();

    std::optional<room::Time> time_of_exchange_;
    GameContext* context_;
    GameRecord record_;
    std::shared_ptr<Shelf> shelf_;
    const Library* library_;
    std::size_t saved_size_ = 0;
    int saved_commands_ = 0;
    int snapshot_commands_ = 0;
    int saved_restarts_ = 0;
    bool replaces_recording_ = false;  // The one that is stored is not the start of the run's.
    std::optional<std::pair<std::uint32_t, room::Phase>> compared_room_;  // The host's revision and phase, then.
    std::int64_t saved_sequence_;
    std::int64_t put_away_at_;
    BatchNumber last_write_{};
    room::Time last_used_;
    std::vector<room::LinkId> sockets_;
    std::vector<Output> outbox_;
    room::Host host_;
    std::list<HttpSeat> seats_;  // Those that are not away.
};

}  // namespace ark::server
