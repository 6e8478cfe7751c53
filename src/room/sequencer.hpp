#pragma once

#include <deque>

#include "bots/companion.hpp"
#include "room/protocol.hpp"
#include "run/run.hpp"

// Puts the commands of all seats in one order, and plays them on the host's copy of the run.
//
// The room's time is cut into buckets, on deadlines counted from the start so that they cannot drift. A request goes
// into the bucket for the time at which it was made plus the room's delay, which evens out unequal connections.
// With nobody to be fair to, it is played at once. Standing orders and bots take their steps as each bucket closes.
namespace ark::room {

struct Bucket {
    std::string lines;
    std::optional<std::uint64_t> hash;                              // That the lines lead to.
    std::vector<std::pair<std::size_t, to_guest::Answer>> answers;  // With the seat of each.
    std::vector<std::size_t> unfollowed;                            // Seats.
};

class Sequencer {
public:
    Sequencer(run::Run run, const Timing& timing);

    const run::Run& run() const { return run_; }
    void note_checkpoint() { run_.note_checkpoint(); }
    const OwnCommands& own_commands(std::size_t seat) const { return own_[seat]; }
    // The lines of the buckets since then. None if they are no longer at hand, or the run never stood there.
    // Where no hash was taken, the number of commands must do: the hash that is sent with the lines shows a wrong copy.
    std::optional<std::string> tail_after(Position at) const;

    // A seat has one request at a time. `due` is when it was made, plus the delay.
    bool is_busy(std::size_t seat) const { return seats_[seat].request.has_value(); }
    void submit(std::size_t seat, RequestId id, const Action& action, EnumSet<to_host::Manner> how, Time due, Time now);
    void submit(std::size_t seat, RequestId id, const autoplay::AutoAction::Task& task, EnumSet<to_host::Manner> how,
                Time now);
    void halt(std::size_t seat, Time now);
    // Forgets what the seat has asked for, with no answer.
    void drop_request(std::size_t seat);
    // Whether a request that had come by then waits for its bucket to close.
    bool has_open_bucket(Time by) const;

    // It is played at once, and goes out with the next bucket. False if the rules refuse it.
    bool change_seat(const Command& command, Time now);
    // With no role, the seat is its player's again.
    void set_bot(std::size_t seat, std::optional<bots::Role> role, Time now, std::optional<ActorId> leader = {});
    std::optional<bots::Role> bot_role(std::size_t seat) const;
    // While it is held, nothing is played, and commands are refused.
    void hold(bool is_held, Time now);
    // After so long, a bot takes the turn of a hero who is awaited.
    void set_turn_timer(std::optional<Time> limit, Time now);

    std::optional<Time> deadline() const;
    // Once the deadline has come.
    Bucket close(Time now);

private:
    struct Request {
        RequestId id{};
        std::variant<Action, autoplay::AutoAction> what;
        EnumSet<to_host::Manner> how;
        Time due{};
        Time came_at{};
        bool has_been_tried = false;
        Events events{};  // Since an order's last step.
    };
    struct Stand {
        int commands = 0;
        std::optional<std::uint64_t> hash;
    };
    struct Sent {
        Stand from;
        std::string lines;
    };
    struct SeatState {
        std::optional<Request> request;
        std::optional<bots::Companion> bot;
        bool has_more_to_do = false;  // Its bot or order ran out of steps, or has not seen the last command.
        int steps_left = 0;
        std::int64_t steps_bucket = -1;  // That they are left of.
        std::optional<Time> last_asked;  // When it last played at its player's wish.
        std::optional<Time> awaited_since;
    };

    Time end_of_bucket(Time time) const { return (time / bucket_ + 1) * bucket_; }
    void schedule(std::size_t seat, Request request, Time now);
    void close_by(Time time) { next_close_ = sooner(next_close_, time); }
    void answer(std::size_t seat, to_guest::Answer answer);
    void stop_following(std::size_t seat);

    Verdict play(const Command& command);
    void note_players_step(std::size_t seat, Time now);
    bool play_requests(Time now);
    bool play_action(std::size_t seat, Request& request, Time now);
    bool play_order(std::size_t seat, Request& request, Time now);
    bool play_bot(std::size_t seat);
    void play_for_the_late(Time now);
    void plan_next_close(Time now);
    void seal(Time now);

    run::Run run_;
    Time bucket_;
    std::array<SeatState, max_heroes> seats_;
    std::array<OwnCommands, max_heroes> own_;
    std::deque<Sent> tail_;
    Stand sent_;  // Where the last bucket led.
    Time between_hashes_;
    Time hash_at_{};
    Bucket open_;
    std::optional<Time> next_close_;
    std::optional<Time> turn_timer_;
    bool is_held_ = false;
};

}  // namespace ark::room
