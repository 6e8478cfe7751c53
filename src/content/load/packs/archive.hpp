#pragma once

#include "content/library.hpp"

// Packs as one compressed file: the form in which content is kept beside saves. It holds their TOML as it was
// written, which every later release can read, and which is checked on loading like any other pack.
namespace ark {

inline constexpr std::size_t max_archive_bytes = std::size_t{64} << 20U;  // Once expanded.

std::string write_archive(const PackSources& packs);
// None if it is damaged or too large.
std::optional<PackSources> read_archive(std::string_view archive);

// Of all the packs in a library, the built-in one too.
PackSources sources_of(const Library& library);
std::string archive_of(const Library& library);

}  // namespace ark
