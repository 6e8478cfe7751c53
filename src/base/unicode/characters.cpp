#include "base/unicode/characters.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace ark {
namespace {

struct CharacterMapping {
    char32_t from;
    char32_t to;
};

// The mappings in it are sorted by `from`.
#include "character_tables.inc"

std::span<const CharacterMapping> mappings_of(char32_t code, std::span<const CharacterMapping> table) {
    const auto found = std::ranges::equal_range(table, code, {}, &CharacterMapping::from);
    return {found.begin(), found.end()};
}

char32_t mapped(char32_t code, std::span<const CharacterMapping> table) {
    const std::span<const CharacterMapping> found = mappings_of(code, table);
    return found.empty() ? code : found.front().to;
}

char32_t to_ascii_lower(char32_t code) { return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code; }

}  // namespace

bool has_trait(char32_t code, CharacterTrait trait) {
    if (code > last_character) return false;
    const std::size_t page = page_numbers[code / characters_a_page];
    return (pages_of_traits[page * characters_a_page + code % characters_a_page] & bit_of(trait)) != 0;
}

char32_t to_lower_case(char32_t code) { return code < 0x80 ? to_ascii_lower(code) : mapped(code, lower_cases); }
char32_t to_title_case(char32_t code) { return mapped(code, title_cases); }
char32_t to_folded_case(char32_t code) { return code < 0x80 ? to_ascii_lower(code) : mapped(code, folded_cases); }

std::u32string base_letters(char32_t code) {
    std::u32string letters;
    for (const CharacterMapping part : mappings_of(code, decompositions)) letters += part.to;
    return letters;
}

}  // namespace ark
