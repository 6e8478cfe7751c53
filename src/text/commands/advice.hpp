#pragma once

#include <optional>
#include <string>

#include "text/commands/vocabulary.hpp"

// Answers to commands that other games have and this one has not, such as `undo` or `jump`.
namespace ark::text {

// If the line starts with one of `advice.<topic>.words` that has at least `least_words`, that topic's `text`.
std::optional<std::string> advice_on(const Language& language, Tokens line, std::size_t least_words);

}  // namespace ark::text
