#pragma once

#include "rules/view/belief.hpp"

// Skills that begin with a dash, and where there is room for one.
namespace ark::rules {

// Null if the skill begins with anything else.
const effect::Dash* opening_dash(const AbilityDef& skill);

// A skill that is nothing but a dash is refused where it would go nowhere.
inline bool needs_room(const AbilityDef& skill) {
    return skill.power.effects.size() == 1 && opening_dash(skill) != nullptr;
}

// As far as the hero knows, the dash would get at least one cell nearer to the goal.
bool has_room_to_dash(const Belief& belief, const Actor& hero, const effect::Dash& dash, Point goal);

}  // namespace ark::rules
