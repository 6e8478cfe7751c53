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

// Whether a dash would get anywhere, as far as the hero knows. Most goals are settled by the cells beside the hero.
class DashRoom {
public:
    DashRoom(ReadContext context, const Actor& hero, const effect::Dash& dash)
        : context_(context), hero_(&hero), leaps_(dash.leap) {}

    bool leads_towards(Point goal);

private:
    enum class FirstStep : std::uint8_t { unjudged, free, barred, in_doubt };

    FirstStep judge(Point step);
    bool is_believed_to_lead_towards(Point goal);

    ReadContext context_;
    const Actor* hero_;
    bool leaps_;
    std::array<FirstStep, 9> first_steps_{};  // In reading order, around the hero.
    std::optional<Belief> belief_;            // Made only if it is needed.
};

}  // namespace ark::rules
