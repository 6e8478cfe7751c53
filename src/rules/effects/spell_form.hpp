#pragma once

#include "content/defs/magic.hpp"
#include "content/defs/passive.hpp"

// A spell's form in the hands of a caster with these stats. The rules and the descriptions both read it.
namespace ark {

inline int spell_percent(const FormDef& form, const Stats& caster) {
    return std::min(raised_by(form.percent, caster.spell_might), decltype(form.percent)::high);
}

inline Aim spell_aim(const FormDef& form, const Stats& caster) {
    Aim aim = form.aim;
    if (aim.shape == Shape::self) return aim;
    if (caster.spell_range != 0) aim.range = std::clamp(aim.range + caster.spell_range, 1, Reach::high);
    if (aim.shape != Shape::cell && aim.shape != Shape::beam && aim.shape != Shape::cone)
        aim.radius = std::clamp(aim.radius + caster.spell_radius, 0, Reach::high);
    return aim;
}

}  // namespace ark
