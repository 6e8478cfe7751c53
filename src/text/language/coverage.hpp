#pragma once

#include "content/library.hpp"

// How much of the game, and of a pack, each language has translated.
namespace ark::text {

struct Coverage {
    std::string language;
    std::string pack;  // Whose messages are counted.
    std::size_t total = 0;
    std::vector<std::string> missing;  // Keys, sorted.
};

// For each language that the pack has: of the pack's own messages if it has several languages,
// and of the built-in ones if it is the built-in pack or brings a new language. Grammar keys are not counted, as each
// language has its own. `builtin` is what the pack was laid over.
std::vector<Coverage> coverage_of(const Library& library, const Library& builtin, std::string_view pack);

}  // namespace ark::text
