#pragma once

#include "rules/view/view.hpp"

// The one threshold for every warning about the hero's health.
namespace ark::ui {

inline bool has_low_health(const SeenActor& hero) { return 3 * hero.health <= hero.stats.health; }

}  // namespace ark::ui
