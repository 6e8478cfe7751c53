#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Compression, in the format that `zcat` reads.
namespace ark {

enum class Squeeze : std::uint8_t { quick, tight };

std::string gzip(std::string_view bytes, Squeeze squeeze = Squeeze::quick);
// None if the data is damaged, or would expand past the limit.
std::optional<std::string> gunzip(std::string_view compressed, std::size_t limit);

}  // namespace ark
