#pragma once

#include <string>

#include "ui/input.hpp"

// What the environment says about the terminal.
namespace ark::terminal {

struct TerminalOptions {
    std::string type{};
    bool wants_colour = true;
    // The locale's character set. Empty if it is unknown or just ASCII: text is then sent as UTF-8, which is
    // the best guess, but no symbols are risked.
    std::string codeset = "UTF-8";
    bool is_east_asian = false;
    // Inside tmux or screen, which hold back an Escape and then send it together with the next key.
    bool is_multiplexed = false;
    // The environment says that the terminal has 24-bit colour, which few terminfo entries tell.
    bool claims_true_colour = false;
    // How long an ESC waits for the rest of a sequence before it counts as the Escape key.
    ui::Duration escape_delay{100};
};

}  // namespace ark::terminal
