#pragma once

#include <map>

#include "content/catalogue.hpp"
#include "content/content.hpp"

namespace ark {

inline constexpr std::string_view core_pack = "core";
inline constexpr std::string_view core_language = "en";

// All that packs supply: the definitions, and the words for them.
struct Library {
    Content content;
    std::vector<Catalogue> catalogues;  // By language.
    // Where to look for a message that a language lacks: English, then each pack's own language.
    std::vector<std::string> fallbacks;
    // Where each definition that was read from a file begins, as in "monster.goblin". Baked ones have no entry.
    std::map<std::string, Location, std::less<>> origins;

    // Null for a language that no pack has.
    const Catalogue* catalogue(std::string_view language) const;
    // In that language, or else in the first fallback that has it.
    std::optional<RawMessage> message(std::string_view language, std::string_view key) const;
};

// The form in which the built-in library is compiled into the program.
std::string bake(const Library& library);
// The bytes must outlive the library.
Library unbake(std::string_view bytes);

}  // namespace ark
