#pragma once

#include "content/load/packs/pack.hpp"

// A pack in a zip file, whose manifest is at the top or in one folder. Nothing of it is ever written to disk.
namespace ark {

inline constexpr std::size_t max_zip_bytes = std::size_t{32} << 20U;
inline constexpr std::uint64_t max_unzipped_bytes = std::uint64_t{64} << 20U;

bool has_zip_name(std::string_view name);
// By its first bytes.
bool looks_like_zip(std::string_view bytes);

// `name` becomes the pack's folder, which only names it in problems. Null if there are problems.
std::shared_ptr<const PackFiles> files_in_zip(const std::string& name, std::string bytes, Problems& problems);
std::optional<Pack> open_zipped_pack(const std::string& name, std::string bytes, Problems& problems);

}  // namespace ark
