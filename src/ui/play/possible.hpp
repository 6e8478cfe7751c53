#pragma once

#include <string>
#include <vector>

#include "autoplay/auto_action.hpp"

// What the hero could do now, asked without doing it.
namespace ark::ui {

// Whether the action would be accepted, or lacks nothing but a good target.
bool can_begin(const View& view, const Action& action);
// No fight, threat or hazard is pressing.
bool is_left_in_peace(const View& view);
bool can_walk_to(const View& view, Point cell);
bool takes_a_step(autoplay::AutoAction auto_action, const View& view);

// The lines that the map accepts. `blow` is what `fight` would do.
std::vector<std::string> legal_on_map(const View& view, bool auto_pickup, const autoplay::Next& blow);

}  // namespace ark::ui
