#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/load/packs/pack_files.hpp"

// A pack's manifest, and finding the packs that are installed.
namespace ark {

inline constexpr std::string_view manifest_name = "pack.toml";

// Files with a manifest. Opening one reads nothing else.
struct Pack {
    struct Need {
        std::string id;
        Location at;
    };
    using Wording = std::map<std::string, std::string, std::less<>>;  // Plain text, by language.

    std::string folder;  // Or its zip file, or the name that it goes by in memory.
    std::shared_ptr<const PackFiles> files;
    std::string id;
    std::string version;
    std::vector<Need> needs;
    std::string language;                 // The one that its messages fall back to.
    std::optional<std::string> campaign;  // Becomes Tuning::campaign while the pack is loaded.
    Location campaign_at;
    bool tutorial = false;  // Leads the title menu until it has been played.
    Wording titles;
    Wording summaries;

    // In that language, else in the pack's own, else the id.
    std::string_view title(std::string_view wanted) const;
    // Likewise, else empty.
    std::string_view summary(std::string_view wanted) const;
};

std::optional<Pack> open_pack_of(std::shared_ptr<const PackFiles> files, Problems& problems);
// The manifest alone, with no files. `folder` only names it in problems.
std::optional<Pack> parse_manifest(std::string_view text, const std::string& folder, Problems& problems);

// Keeps `packs` sorted by id. A pack takes the place of an earlier shelf's with its id.
void lay_shelf(std::vector<Pack>& packs, std::vector<Pack> shelf, Problems& problems);

// The rest need a file system.

// A folder or a zip file.
std::optional<Pack> open_pack(const std::string& path, Problems& problems);

// The packs in these folders. A shelf need not exist; a broken manifest is a problem, and is left out.
std::vector<Pack> find_packs(const std::vector<std::string>& shelves, Problems& problems);

// Writes a small adventure to start from into a folder that is new or empty, and returns it.
std::optional<Pack> create_pack(const std::string& folder, Problems& problems);

}  // namespace ark
