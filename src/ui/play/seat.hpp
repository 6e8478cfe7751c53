#pragma once

#include <cstdint>
#include <span>

#include "autoplay/auto_action.hpp"

// One hero's place in a game, solo or shared: the UI submits actions to it, and hears later what was played.
namespace ark::ui {

// With neither, a command was played or an order was halted.
struct SeatAnswer {
    std::optional<Refusal> refusal{};
    std::optional<autoplay::Stop> stop{};
};

class SeatListener {
public:
    virtual ~SeatListener() = default;

    // For every hero's commands, in the order played. The seat's view shows the game just after this one.
    virtual void on_applied(const Command& command, std::span<const Event> events) = 0;
    // To what was submitted or ordered, after the commands that it led to.
    virtual void on_answer(SeatAnswer answer) = 0;
};

class Seat {
public:
    virtual ~Seat() = default;

    // Of the seat's hero, or of the one whom a spectator follows.
    virtual View view() const = 0;
    virtual std::uint64_t hash() const = 0;

    // Called once, before anything is submitted.
    virtual void listen(SeatListener& listener) = 0;
    // Must be answered exactly once, before it returns or later; the UI submits no other until then.
    // Whoever calls the listener outside submit() then feeds the loop an input::GameChanged.
    virtual void submit(const Command& command) = 0;
    // Why it takes no command at all just now.
    virtual std::optional<Refusal> bar() const { return std::nullopt; }

    // A seat in a room has an auto action's steps taken for it, since each would cost a round trip.
    virtual bool takes_orders() const { return false; }
    // It is answered like a command, once it stops or has been halted.
    virtual void order(const autoplay::AutoAction::Task& /*task*/, bool /*is_watched*/) {}
    virtual void halt() {}
};

}  // namespace ark::ui
