#pragma once

#include "ui/session.hpp"

namespace ark::ui {

// Says the most pressing hint that fits the moment and that this player has not seen. Only in the terminal.
void offer_tip(Session& session, const View& view);

}  // namespace ark::ui
