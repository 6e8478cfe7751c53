#pragma once

#include <string>
#include <vector>

#include "ui/input.hpp"

// The buttons that stand in for keys on a touch screen.
namespace ark::ui {

// `main` is the one most wanted now, and `more` opens a list of the rest.
ARK_ENUM(ButtonKind, main, action, back, more)

inline constexpr std::size_t most_buttons = 5;

struct TouchButton {
    std::string label;
    Input what;  // A Key or a Line, to be fed as it is.
    ButtonKind kind = ButtonKind::action;
};

using TouchButtons = std::vector<TouchButton>;

}  // namespace ark::ui
