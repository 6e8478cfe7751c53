#pragma once

#include <optional>
#include <string>

#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// Words for the hero's risk, and for the harm that an action can be foreseen to do.
namespace ark::text {

// "This could hurt the merchant."
std::string describe_warning(const Language& language, const View& view, const Action& action, const Warning& warning);
// The same as a question, with what it could cost if that is more than the screen shows.
std::string ask_about(const Language& language, const View& view, const Action& action, const Warning& warning);

// "You could take 18 damage before you act again, and die."; none if the hero would live.
std::optional<std::string> warn_of_death(const Language& language, const View& view, int risk);
// "Risk: up to 6 before your next turn."
Message tell_risk(const Language& language, const View& view, int risk);

}  // namespace ark::text
