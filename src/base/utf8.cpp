#include "base/utf8.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace ark {
namespace {

// Negative for bad bytes.
UChar32 decode_utf8(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto length = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    std::int32_t used = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, used, length, code);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
    text.remove_prefix(static_cast<std::size_t>(used));
    return code;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const UChar32 code = decode_utf8(text);
    return code < 0 ? replacement_character : static_cast<char32_t>(code);
}

void append_character(std::string& text, char32_t code) {
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    text.append(bytes.data(), length);
}

bool is_utf8(std::string_view text) {
    while (!text.empty())
        if (decode_utf8(text) < 0) return false;
    return true;
}

bool upsets_terminals(char32_t code) {
    const auto character = static_cast<UChar32>(code);
    return (U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
           u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0;
}

int cells_of(char32_t code, AmbiguousWidth ambiguous) {
    if (code < 0xa0) return code < 0x20 || code >= 0x7f ? 0 : 1;
    const bool is_latin_or_cyrillic = code < 0x300 || (code >= 0x400 && code < 0x480);
    if (is_latin_or_cyrillic && ambiguous == AmbiguousWidth::narrow) return 1;
    const auto character = static_cast<UChar32>(code);
    const bool hangul_tail = code >= 0x1160 && code < 0x1200;
    const bool is_invisible = (U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0;
    // Terminals give a cell to the soft hyphen, the one format character among the Latin ones.
    if (hangul_tail || (is_invisible && !is_latin_or_cyrillic)) return 0;
    const int kind = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    if (kind == U_EA_AMBIGUOUS) return ambiguous == AmbiguousWidth::wide ? 2 : 1;
    return kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
}

int cells_of(std::string_view text, AmbiguousWidth ambiguous) {
    int cells = 0;
    while (!text.empty()) cells += cells_of(take_character(text), ambiguous);
    return cells;
}

}  // namespace ark
