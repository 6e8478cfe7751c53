#pragma once

#include <cstdint>
#include <optional>

#include "ui/input.hpp"

// Handlers only take note of a signal. It is acted on between commands, so none can cut a save short.
namespace ark::terminal {

// `leave`: interrupt, terminate, hang-up or quit. `resume`: the process was stopped, and goes on.
enum class Signal : std::uint8_t { leave, suspend, resume, resize };

void catch_leave_signals();
void catch_terminal_signals();

// Whether it came since it was last taken. `leave` stays for good.
bool take_signal(Signal signal);

// Stops the process as Ctrl-Z would have, and returns when it goes on.
void stop_process();

enum class Wake : std::uint8_t { input, timeout, signal, output_closed };

// Sleeps until one of those things happens. The end of the input counts as input.
Wake wait_for_input(int input, int output, std::optional<ui::Duration> timeout);

}  // namespace ark::terminal
