#pragma once

#include <functional>

#include "autoplay/pursuit.hpp"
#include "ui/play/arrival.hpp"
#include "ui/play/feedback.hpp"
#include "ui/play/seat.hpp"
#include "ui/session/session.hpp"

// Turns the player's requests into commands for one seat, whichever screen they came from: it asks before harm,
// runs auto actions and picks things up.
//
//   take(request) --> Seat::submit --> on_applied, on_answer --> follow_up() --> perhaps Seat::submit again
//
// Only the loop calls follow_up(), so nothing is submitted from within an answer, however early or late that comes.
namespace ark::ui {

class Controller final : private SeatListener {
public:
    Controller(Session& session, std::unique_ptr<Seat> seat);
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    const Seat& seat() const { return *seat_; }
    Feedback& feedback() { return feedback_; }
    void tell_opening(std::span<const Event> events) { feedback_.tell(view(), events, false); }

    // Unknown if it is no request to the game. If it is one, menus over the map close.
    Reply take(const text::Request& request);
    // A line of a party's recording that is another hero's.
    Reply replay(const Command& command);
    // Whether it is a request that should be made once other heroes have had their turns, and whether they have.
    bool must_hold(const text::Request& request) const;
    bool waits_for_others() const;
    // Whether take() would accept it now.
    bool would_accept(const text::Request& request) const;
    std::vector<std::string> legal() const;
    void close_menus();
    // What `fight` would do.
    autoplay::Next next_blow() const { return pursuit_.next(view()); }

    // A command has been submitted, and not followed up yet.
    bool awaits_answer() const { return submitted_.has_value(); }
    // It is an order, or a command that has not been played yet.
    bool awaits_turn() const { return has_order_under_way() || (submitted_ && !submitted_->was_played); }
    // It is an order, whose answer can be hastened by interrupting it.
    bool has_order_under_way() const { return active_ && active_->is_ordered; }
    // Does what comes after the commands answered so far. Gives `done` or `refused` when that settles a request
    // to which take() replied `submitted`.
    std::optional<Reply> follow_up();

    bool in_auto_action() const { return active_.has_value(); }
    bool is_exploring() const { return active_ && active_->purpose == Purpose::explore; }
    // Whether an auto action has ended short of what it was for, since this was last asked.
    bool take_fell_short() { return std::exchange(fell_short_, false); }
    // Gives the steps that the auto action has taken.
    std::vector<Action> interrupt();

    std::optional<Duration> deadline() const;
    void tick(Duration elapsed);

    // Its line without a target; empty before the first.
    const std::string& last_spell() const { return last_spell_; }

private:
    // Whether the player asked for this very command, or it follows from an earlier one.
    enum class Origin : std::uint8_t { request, follow_up };
    using AfterAnswer = std::function<void(std::optional<Refusal>)>;

    struct Submitted {
        Origin origin;
        AfterAnswer then;
        std::optional<SeatAnswer> answer{};
        bool was_played = false;
    };
    enum class Purpose : std::uint8_t { explore, run, other };
    struct ActiveAutoAction {
        autoplay::AutoAction auto_action;
        Purpose purpose;
        std::optional<Arrival> arrival;
        std::vector<Action> steps{};
        Events events{};                       // Since the last step was chosen.
        bool is_ordered = false;               // The seat is taking its steps.
        std::optional<autoplay::Stop> stop{};  // Where that ended.
    };

    void on_applied(const Command& command, std::span<const Event> events) override;
    void on_answer(SeatAnswer answer) override;
    Reply submit(const Action& action, Origin origin, AfterAnswer then);

    View view() const { return seat_->view(); }
    Reply take_order(const text::Request& request);
    Reply act(const text::request::Act& act);
    Reply aim(const Action& action);
    Reply ask_before(const Action& action, std::string question);
    Reply fight(bool exact);
    Reply look(const text::request::Examine& look);
    void offer_exchange(const Action& action, Refusal refusal);
    Reply refuse(const Action& action, Refusal refusal);
    Reply act_once(const Action& action, bool may_pick_up);
    void look_underfoot(bool may_pick_up, std::function<void()> then);

    Reply start_auto_action(autoplay::AutoAction auto_action, Purpose purpose = Purpose::other,
                            std::optional<Arrival> arrival = {});
    // What comes next, and whether that is what the walk was for.
    std::pair<autoplay::Next, bool> next_step(const View& now);
    bool is_fulfilled_by(autoplay::Stop stop) const;
    Reply step_auto_action();
    Reply order_auto_action();
    void conclude_order(std::size_t steps_before, std::optional<Refusal> refusal);
    void stop_auto_action(autoplay::Stop stop);
    void end_auto_action(std::string why, bool tells_leftovers = false);

    Session* session_;
    Feedback feedback_;
    std::optional<Submitted> submitted_;
    std::optional<ActiveAutoAction> active_;
    autoplay::Pursuit pursuit_;
    bool fell_short_ = false;
    std::string last_spell_;
    std::unique_ptr<Seat> seat_;  // Last, so that it goes before its listener.
};

}  // namespace ark::ui
