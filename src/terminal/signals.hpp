#pragma once

#include <cstdint>
#include <optional>

#include "ui/input.hpp"

// Handlers only take note of a signal. It is acted on between commands, so none can cut a save short.
namespace ark::terminal {

// `leave`: interrupt, terminate, hang-up or quit. `resume`: the process was stopped, and goes on.
// `news` is no signal of the system's: a room's network has something.
enum class Signal : std::uint8_t { leave, suspend, resume, resize, news };

void catch_leave_signals();
void catch_terminal_signals();

// From any thread.
void note_news();
bool has_news();
// Whether it came since it was last taken. `leave` stays for good.
bool take_signal(Signal signal);

// Stops the process as Ctrl-Z would have, and returns when it goes on.
void stop_process();

enum class Wake : std::uint8_t { input, timeout, signal, output_closed };

// Sleeps until one of those things happens. The end of the input counts as input, and -1 is none.
Wake wait_for_input(int input, int output, std::optional<ui::Duration> timeout);
// Sleeps until the file takes more, or a signal comes. False for the signal.
bool wait_for_room(int output);

}  // namespace ark::terminal
