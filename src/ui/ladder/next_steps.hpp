#pragma once

#include "run/records.hpp"
#include "text/language/language.hpp"

// What to try after a run, as sentences with the weightiest first.
namespace ark::ui {

// The rank that is open, and things that the records lack.
std::vector<std::string> goals_after_win(const text::Language& language, const View& view, const run::Records& records,
                                         run::Labels labels);
// How to meet what killed the hero, and what was left unused.
std::vector<std::string> advice_after_death(const text::Language& language, const View& view);

}  // namespace ark::ui
