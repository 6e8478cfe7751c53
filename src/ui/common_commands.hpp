#pragma once

#include <vector>

#include "ui/session/session.hpp"

// The lines that work on every screen: `back`, `quit`, `help`, `save N`, `load N`, `set`, and with a
// run those that open its screens.
namespace ark::ui {

void add_common_commands(const Session& session, std::vector<text::Word>& words);
Reply handle_common(Session& session, const text::Request& request);

}  // namespace ark::ui
