#pragma once

#include <optional>
#include <string>
#include <string_view>

// Compression, in the format that `zcat` reads.
namespace ark {

std::string gzip(std::string_view bytes);
// None if the data is damaged, or would expand past the limit.
std::optional<std::string> gunzip(std::string_view compressed, std::size_t limit);

}  // namespace ark
