#pragma once

#include "ui/loop.hpp"

// The front ends that wait for their input, and the driver that steps the UI's loop with one.
namespace ark::terminal {

class Console {
public:
    virtual ~Console() = default;

    virtual void present(const ui::Frame& frame) = 0;
    // With a wait, gives a Timeout once it has passed. A wait of zero gives input that is already there, if any.
    virtual ui::Input read(std::optional<ui::Duration> wait) = 0;
    // The same, while a line is still to be answered. A console that owes a frame for each reads none meanwhile,
    // except those that are typed while that line is held for other heroes.
    virtual ui::Input await_answer(std::optional<ui::Duration> wait, bool /*is_held*/) { return read(wait); }
    // Only called after a Key or a Click. Reading then edits a line, starting from this text.
    virtual void open_prompt(std::string_view /*start*/, const ui::Completer& /*complete*/) {}
};

// Until no screen or no input is left. Either way the run is saved before it returns.
ui::ExitReason run_loop(ui::Session& session, Console& console);

}  // namespace ark::terminal
