#pragma once

#include <optional>
#include <string>

#include "rules/view/view.hpp"
#include "text/language/language.hpp"

// Stops a held or hurried fight key short of a needless death.
namespace ark::ui {

// Both are given what `fight` would do. They say nothing of an action with a Warning, which has its own question.

// The hero could die before acting again. This stops a typed `fight` too.
std::optional<std::string> deadly_fight(const text::Language& language, const View& view, const Action& blow);
// Why the key should not act now; none if it may.
std::optional<std::string> fight_warning(const text::Language& language, const View& view, const Action& blow,
                                         bool warns_of_low_health);

}  // namespace ark::ui
