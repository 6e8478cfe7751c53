#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "base/spelling.hpp"
#include "content/library.hpp"
#include "content/load/packs/pack.hpp"

namespace ark {
namespace {

struct StarterFile {
    std::string_view name;
    std::string_view text;
};

// The files of data/starter.
constexpr std::array starter_files{
#include "starter_files.inc"
};

std::string pack_id_for(const std::filesystem::path& folder) {
    std::string id = ascii_lower(std::filesystem::canonical(folder).filename().string());
    std::replace_if(id.begin(), id.end(), [](char c) { return c == '-' || c == ' ' || c == '.'; }, '_');
    return is_identifier(id) && id != core_pack ? id : "my_pack";
}

void write_starter(const std::filesystem::path& folder) {
    constexpr std::string_view own_id = "\"starter\"";
    for (const StarterFile& file : starter_files) {
        const std::filesystem::path path = folder / file.name;
        std::filesystem::create_directories(path.parent_path());
        std::string text{file.text};
        if (file.name == manifest_name) text.replace(text.find(own_id), own_id.size(), in_quotes(pack_id_for(folder)));
        if (!(std::ofstream{path, std::ios::binary} << text << std::flush))
            throw std::filesystem::filesystem_error{"", std::error_code{errno, std::generic_category()}};
    }
}

}  // namespace

std::optional<Pack> create_pack(const std::string& folder, Problems& problems) {
    namespace fs = std::filesystem;
    try {
        // Made first, since only then does a path such as `new/..` show where it leads.
        if (!fs::exists(folder)) fs::create_directories(folder);
        if (!fs::is_directory(folder) || !fs::is_empty(folder)) {
            problems.push_back({{folder}, "is there already; a new pack needs a new or empty folder"});
            return std::nullopt;
        }
        write_starter(folder);
    } catch (const fs::filesystem_error& error) {
        problems.push_back({{folder}, "cannot be written: " + error.code().message()});
        return std::nullopt;
    }
    return open_pack(folder, problems);
}

}  // namespace ark
