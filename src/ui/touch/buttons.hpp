#pragma once

#include "rules/view/view.hpp"
#include "ui/touch/touch_button.hpp"

// Making buttons, and choosing those of the map.
namespace ark::ui {

struct Session;

// The label is the key of a message.
TouchButton button(const Session& session, std::string_view label, Key key, ButtonKind kind = ButtonKind::action);
TouchButton button(const Session& session, std::string_view label, std::string line,
                   ButtonKind kind = ButtonKind::action);
TouchButton back_button(const Session& session);
// For a one-word line of the map. It presses that line's key, to get the same care: warnings before a rash blow,
// and nothing but a stop during a walk.
TouchButton map_button(const Session& session, std::string_view line, ButtonKind kind = ButtonKind::action);
TouchButton more_button(const Session& session);

// For a hero who can act.
TouchButtons map_buttons(const Session& session, const View& view);
// The one-word lines that have a use now, for the list behind `more`.
std::vector<std::string_view> possible_lines(const Session& session, const View& view);

}  // namespace ark::ui
