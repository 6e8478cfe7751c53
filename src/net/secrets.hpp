#pragma once

#include <optional>
#include <string>
#include <string_view>

// Random codes, digests and base64, from libsodium.
namespace ark::net {

std::string random_code(std::size_t length);
std::string digest(std::string_view secret);
// As bytes.
std::string sha256(std::string_view text);

// The form for URLs, with no padding.
std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace ark::net
