#pragma once

#include <span>

#include "rules/turn_context.hpp"

// What the heroes have done and been through, for conducts and for the story of the run.
namespace ark::rules {

// After a command, from its events.
void write_chronicle(TurnContext& game, std::span<const Event> events);

int count_deeds(const Content& content, const Hero& hero, EnumSet<Deed> deeds);

}  // namespace ark::rules
