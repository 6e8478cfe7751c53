#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ark {

// The first of the candidates that the word is most likely a slip for, if any is near enough.
std::optional<std::string_view> nearest_spelling(std::string_view word, std::span<const std::string_view> candidates);

// `; did you mean "x"?`, or nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates);

// What keys of definitions and ids of packs look like: a to z, then also digits and underscores.
bool is_identifier(std::string_view word);
inline constexpr std::size_t max_identifier_length = 48;

}  // namespace ark
