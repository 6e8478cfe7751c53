#pragma once

#include <span>

#include "rules/command.hpp"
#include "rules/event.hpp"
#include "rules/view/view.hpp"

// One hero's place in a game, solo or shared: the UI submits actions to it, and hears later what was played.
namespace ark::ui {

class SeatListener {
public:
    virtual ~SeatListener() = default;

    // For every hero's commands, in the order played. The seat's view shows the game just after this one.
    virtual void on_applied(const Command& command, std::span<const Event> events) = 0;
    // Only for the seat's own.
    virtual void on_refused(const Action& action, Refusal refusal) = 0;
};

class Seat {
public:
    virtual ~Seat() = default;

    // Always of the same hero.
    virtual View view() const = 0;
    virtual std::uint64_t hash() const = 0;

    // Called once, before anything is submitted.
    virtual void listen(SeatListener& listener) = 0;
    // Must be answered exactly once, before it returns or later; the UI submits no other until then.
    // Whoever calls the listener outside submit() then feeds the loop an input::GameChanged.
    virtual void submit(const Action& action) = 0;
};

}  // namespace ark::ui
