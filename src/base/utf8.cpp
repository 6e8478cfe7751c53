#include "base/utf8.hpp"

#include <algorithm>
#include <optional>

#include "base/unicode/characters.hpp"

namespace ark {
namespace {

// Of bad bytes it takes as many as could have begun a character, and at least one.
std::optional<char32_t> decode_utf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xc2 || lead > 0xf4) return std::nullopt;
    const unsigned following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    // The second byte's narrower range rules out needlessly long forms, surrogates, and what lies past Unicode.
    unsigned low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    char32_t code = lead & (0x3fU >> following);
    for (unsigned i = 0; i < following; ++i, low = 0x80, high = 0xbf) {
        const unsigned byte = text.empty() ? 0 : static_cast<unsigned char>(text.front());
        if (byte < low || byte > high) return std::nullopt;
        code = code << 6U | (byte & 0x3fU);
        text.remove_prefix(1);
    }
    return code;
}

}  // namespace

char32_t take_character(std::string_view& text) { return decode_utf8(text).value_or(replacement_character); }

void append_character(std::string& text, char32_t code) {
    if (code < 0x80) return text.push_back(static_cast<char>(code));
    unsigned following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    // The first byte begins with as many ones as the character has bytes.
    text += static_cast<char>(0xff80U >> following | code >> 6 * following);
    while (following-- > 0) text += static_cast<char>(0x80U | (code >> 6 * following & 0x3fU));
}

bool is_utf8(std::string_view text) {
    while (!text.empty())
        if (!decode_utf8(text)) return false;
    return true;
}

bool upsets_terminals(char32_t code) { return has_trait(code, CharacterTrait::control); }

int cells_of(char32_t code, AmbiguousWidth ambiguous) {
    if (code < 0xa0) return code < 0x20 || code >= 0x7f ? 0 : 1;
    const bool is_latin_or_cyrillic = code < 0x300 || (code >= 0x400 && code < 0x480);
    if (is_latin_or_cyrillic && ambiguous == AmbiguousWidth::narrow) return 1;
    const bool hangul_tail = code >= 0x1160 && code < 0x1200;
    const bool is_invisible = has_trait(code, CharacterTrait::mark) || has_trait(code, CharacterTrait::format);
    // Terminals give a cell to the soft hyphen, the one format character among the Latin ones.
    if (hangul_tail || (is_invisible && !is_latin_or_cyrillic)) return 0;
    if (has_trait(code, CharacterTrait::ambiguous_width)) return ambiguous == AmbiguousWidth::wide ? 2 : 1;
    return has_trait(code, CharacterTrait::wide) ? 2 : 1;
}

int cells_of(std::string_view text, AmbiguousWidth ambiguous) {
    const auto is_printable_ascii = [](unsigned char byte) { return byte >= 0x20 && byte < 0x7f; };
    auto cells = static_cast<int>(std::ranges::find_if_not(text, is_printable_ascii) - text.begin());
    text.remove_prefix(static_cast<std::size_t>(cells));
    while (!text.empty()) cells += cells_of(take_character(text), ambiguous);
    return cells;
}

}  // namespace ark
