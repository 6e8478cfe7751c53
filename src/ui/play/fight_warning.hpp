#pragma once

#include <optional>
#include <string>

#include "rules/view/view.hpp"
#include "text/language/language.hpp"

namespace ark::ui {

// Why a held or hurried fight key should not act now.
std::optional<std::string> doubt_about_fighting(const text::Language& language, const View& view,
                                                bool minds_low_health);

}  // namespace ark::ui
