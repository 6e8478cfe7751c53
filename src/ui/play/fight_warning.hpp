#pragma once

#include <optional>
#include <string>

#include "rules/view/view.hpp"
#include "text/language/language.hpp"

// Stops a held or hurried fight key short of a needless death.
namespace ark::ui {

// Why it should not act now; none if it may.
std::optional<std::string> fight_warning(const text::Language& language, const View& view, bool warns_of_low_health);

}  // namespace ark::ui
