#pragma once

#include "rules/read_context.hpp"
#include "rules/view/forecast.hpp"

// Which ground, clouds and statuses can do a creature harm.
namespace ark::rules {

// It wounds, hinders or weakens. Being wet is none of these.
bool is_serious(const StatusDef& status);
// False if the effects plainly cannot, so that nothing need be forecast.
bool may_hurt(const Content& content, const Effects& effects);

// It is marked as a hazard, or wounds whoever is there all the same.
bool is_hazard(const Content& content, Hazard hazard);
// The same, unless the creature flies over it or is proof against it.
bool is_hazard_to(ReadContext context, const Actor& actor, Hazard hazard);

// The creature after so many world turns, if a status that protects it runs out by then.
std::optional<Actor> less_protected(ReadContext context, const Actor& actor, int turns);

}  // namespace ark::rules
