#include "content/load/packs/pack_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/spelling.hpp"

namespace ark {

std::vector<std::string> toml_files_in(const std::string& folder, Problems& problems) {
    namespace fs = std::filesystem;
    const auto refuse = [&](std::string cause) {
        problems.push_back({{folder}, std::move(cause)});
        return std::vector<std::string>{};
    };
    std::vector<std::string> files;
    std::size_t entries = 0;
    std::uintmax_t bytes = 0;
    try {
        for (fs::recursive_directory_iterator entry{folder}; entry != fs::recursive_directory_iterator{}; ++entry) {
            const fs::path& path = entry->path();
            if (++entries > max_folder_entries)
                return refuse(fmt::format("holds more than {} files", max_folder_entries));
            if (entry.depth() > max_folder_depth)
                return refuse(fmt::format("has folders more than {} deep", max_folder_depth));
            if (path.filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_symlink()) {
                problems.push_back(
                    {{path.string()}, "is a symbolic link; a pack reads nothing outside its own folder"});
            } else if (entry->is_regular_file() && ascii_lower(path.extension().string()) == ".toml") {
                bytes += entry->file_size();
                files.push_back(path.lexically_relative(folder).generic_string());
            }
        }
    } catch (const fs::filesystem_error& error) {
        return refuse("cannot be read: " + error.code().message());
    }
    if (bytes > max_folder_bytes) return refuse(fmt::format("holds more than {} bytes of TOML", max_folder_bytes));
    std::sort(files.begin(), files.end());
    return files;
}

std::string path_in(const std::string& folder, std::string_view name) {
    return (std::filesystem::path{folder} / name).string();
}

}  // namespace ark
