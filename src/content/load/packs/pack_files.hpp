#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/problem.hpp"

// Finding the files in a pack's folder, within limits.
namespace ark {

inline constexpr std::size_t max_folder_entries = 4096;
inline constexpr int max_folder_depth = 8;
inline constexpr std::uintmax_t max_folder_bytes = std::uintmax_t{16} << 20U;

// The TOML files below a folder, relative to it and sorted; none if it is past a limit. Names that start with a dot
// are passed over. Symbolic links are refused, as they could lead out of the folder.
std::vector<std::string> toml_files_in(const std::string& folder, Problems& problems);

std::string path_in(const std::string& folder, std::string_view name);

}  // namespace ark
