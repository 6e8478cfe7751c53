#pragma once

#include "ui/session/session.hpp"

// The hints that a new player is given, once each.
namespace ark::ui {

// Says the most pressing hint that fits the moment and that this player has not seen. Only where there is guidance.
void offer_tip(Session& session, const View& view);

}  // namespace ark::ui
