#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/strings.hpp"

// Helpers for messages about files: "did you mean", quoting, and the rule for ids.
namespace ark {

// The first of the candidates that the word is most likely a slip for, if any is near enough.
std::optional<std::string_view> nearest_spelling(std::string_view word, std::span<const std::string_view> candidates);

// `; did you mean "x"?`, or nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates);

// What keys of definitions and ids of packs look like: a to z, then also digits and underscores.
bool is_identifier(std::string_view word);
// The cause to give when it is not.
std::string no_identifier(std::string_view word);
inline constexpr std::size_t max_identifier_length = 48;

// The bytes of the control character that this UTF-8 starts with; 0 if it starts with none.
std::size_t control_length(std::string_view text);

// In double quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace ark
