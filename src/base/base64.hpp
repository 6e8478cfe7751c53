#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Bytes as letters and digits.
namespace ark {

// `url` has `-` and `_` for `+` and `/`, and no padding.
enum class Base64 : std::uint8_t { standard, url };

std::string to_base64(std::string_view bytes, Base64 kind);
// None if it holds any other character.
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace ark
