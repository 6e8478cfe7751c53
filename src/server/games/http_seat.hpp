#pragma once

#include <deque>

#include "server/games/seat_session.hpp"
#include "server/problem.hpp"

// A seat that is played over HTTP: the requests that wait on it, and its frames.
namespace ark::server {

// What a seat needs from its game.
class Table {
public:
    virtual ~Table() = default;

    virtual std::int64_t sequence() const = 0;
    virtual std::int64_t next_sequence() = 0;
    // It goes out once all that has happened so far is on disk.
    virtual void respond(net::Respond respond, net::Response response) = 0;
    virtual void note_write(BatchNumber batch) = 0;
};

class HttpSeat {
public:
    struct Request {
        std::string line;
        std::string name;  // The digest of its idempotency key, if it has one.
        net::Respond respond;
    };

    // The record must outlive it.
    HttpSeat(GameContext& context, Shelf& shelf, Table& table, SeatRecord& record, room::GuestSetup guest,
             std::optional<run::Run> copy);

    const SeatRecord& record() const { return *record_; }
    SeatSession& session() { return session_; }

    // Once it has been let in.
    void begin_anew();
    void go_on();
    // True if its idempotency key has come before, and it has been dealt with.
    bool answers_as_repeat(Request& request);
    void submit(Request request);
    // At once, unless the sequence has yet to pass `after`.
    void poll(std::optional<std::int64_t> after, net::Respond respond);
    const std::string& frame();
    void note_last_frame();
    void fail_requests(const Problem& problem);

    // Takes what the host has sent, and does what is due. False if there was nothing to do.
    bool step(room::Time now);
    // Before what has been played is saved.
    void note_unfinished_line();
    std::optional<room::Time> deadline();
    bool is_polled() const { return !polls_.empty(); }
    bool is_waited_on() const { return !lines_.empty() || is_polled(); }
    bool has_waited_too_long(room::Time now) const;
    room::Time last_used() const { return last_used_; }

private:
    struct Line {
        KeptAnswer answer;
        std::vector<net::Respond> responds;
        room::Time since{};
    };
    struct Poll {
        std::int64_t after = 0;
        room::Time until{};
        net::Respond respond;
    };

    void feed(ui::Input input);
    void draw(const ui::Frame& frame);
    void answer(std::size_t place, const ui::Frame& frame);
    void keep(KeptAnswer& answer);
    void answer_polls(room::Time now);
    net::Response frame_response() { return {200, json_type, frame()}; }

    GameContext* context_;
    Table* table_;
    SeatRecord* record_;
    SeatSession session_;
    std::deque<Line> lines_;  // The first is under way.
    std::vector<Poll> polls_;
    std::deque<std::pair<BatchNumber, KeptAnswer>> unsaved_answers_;
    std::optional<std::int64_t> last_answer_number_;
    std::string frame_;
    std::int64_t sequence_ = 0;
    int undrawn_pushes_ = 0;
    bool is_ready_ = false;
    room::Time last_used_;
};

}  // namespace ark::server
