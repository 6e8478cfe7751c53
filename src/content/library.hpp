#pragma once

#include <map>
#include <memory>

#include "content/catalogue.hpp"
#include "content/content.hpp"

// Definitions together with their messages, and the form in which the built-in ones are compiled in.
namespace ark {

inline constexpr std::string_view core_pack = "core";
inline constexpr std::string_view core_language = "en";

// The TOML files and scripts of one pack, its manifest first.
struct PackSource {
    struct File {
        std::string name;  // Within the pack's folder.
        std::string text;
    };
    std::string id;
    std::vector<File> files;
};
using PackSources = std::vector<std::shared_ptr<const PackSource>>;

// All that packs supply: the definitions, and the words for them.
struct Library {
    Content content;
    std::vector<Catalogue> catalogues;  // By language.
    // Where to look for a message that a language lacks: English, then each pack's own language.
    std::vector<std::string> fallbacks;
    // Where each definition that was read from a file begins, as in "monster.goblin". Baked ones have no entry.
    std::map<std::string, Location, std::less<>> origins;
    // The id of the pack that brought each campaign. Baked ones have no entry.
    std::map<std::string, std::string, std::less<>> campaign_packs;
    // What the definitions were read from: the baked pack as an archive, and then the others.
    std::string_view baked_archive;
    PackSources sources;

    // Null for a language that no pack has.
    const Catalogue* catalogue(std::string_view language) const;
    // In that language, or the one that it is a variant of, or else in the first fallback that has it.
    std::optional<RawMessage> message(std::string_view language, std::string_view key) const;
};

// The form in which the built-in library is compiled into the program.
std::string bake(const Library& library);
// The bytes must outlive the library.
Library unbake(std::string_view bytes);

}  // namespace ark
