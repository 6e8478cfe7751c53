#pragma once

#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// What scripts say and ask, in the player's language.
namespace ark::text {

// It may be empty, and may have several lines.
std::string story(const Language& language, const View& view, const ScriptText& text);

// Those of the talk or the prompt at hand, on one line each. `answer 1` is the first.
std::vector<std::string> answers_on_offer(const Language& language, const View& view);

// A canvas for those who cannot see it: its narration, or failing that its rows.
std::vector<std::string> picture_in_words(const Language& language, const View& view, const Canvas& canvas);

}  // namespace ark::text
