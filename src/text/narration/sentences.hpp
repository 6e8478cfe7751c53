#pragma once

#include <span>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// Sentences for events and refusals.
namespace ark::text {

// Adds what the view's hero perceived of one command's events, leaving out what would be noise.
void tell(const Language& language, const View& view, std::span<const Event> events, Messages& out);
// The same for one who looks on through that hero's eyes. "You" is the onlooker's own hero, and a spectator has none.
void tell_onlooker(const Language& language, const View& view, std::optional<ActorId> you,
                   std::span<const Event> events, Messages& out);

// Adds what lies on the hero's cell (items, wares, stairs, a spot), if anything does. For after a step.
void tell_underfoot(const Language& language, const View& view, Messages& out);

// Why the action was refused. A blocked step names what is in the way.
std::string explain(const Language& language, const View& view, const Action& action, Refusal refusal);

// Why an auto action stopped, given the name of its autoplay::Stop. A foe in sight is named.
std::string explain_stop(const Language& language, const View& view, std::string_view stop);

// None if it waits for no other hero.
std::optional<std::string> tell_whom_the_world_awaits(const Language& language, const View& view);

}  // namespace ark::text
