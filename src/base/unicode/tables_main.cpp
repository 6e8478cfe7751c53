// Writes the tables of characters.cpp from ICU, so that the game need not carry ICU and its 30 MB of data.

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "base/unicode/character_traits.hpp"

namespace {

using ark::CharacterTrait;
using Rows = std::vector<std::string>;

constexpr auto end_of_characters = static_cast<UChar32>(ark::last_character + 1);

bool is_mark(UChar32 code) { return (U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK)) != 0; }

int traits_of(UChar32 code) {
    const auto category = U_GET_GC_MASK(code);
    const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    const auto has = [code](UProperty property) { return u_hasBinaryProperty(code, property) != 0; };
    const auto bit = [](CharacterTrait trait, bool holds) { return holds ? ark::bit_of(trait) : 0; };
    const bool is_control = (category & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
    return bit(CharacterTrait::mark, is_mark(code)) | bit(CharacterTrait::format, (category & U_GC_CF_MASK) != 0) |
           bit(CharacterTrait::control, is_control || has(UCHAR_BIDI_CONTROL)) |
           bit(CharacterTrait::wide, width == U_EA_WIDE || width == U_EA_FULLWIDTH) |
           bit(CharacterTrait::ambiguous_width, width == U_EA_AMBIGUOUS) |
           bit(CharacterTrait::pattern_space, has(UCHAR_PATTERN_WHITE_SPACE)) |
           bit(CharacterTrait::pattern_syntax, has(UCHAR_PATTERN_SYNTAX));
}

std::u32string base_letters(UChar32 code) {
    UErrorCode status = U_ZERO_ERROR;
    // Only Latin ligatures and wide forms are spelt out; other signs keep their meaning.
    const bool is_latin = u_isalpha(code) != 0 && uscript_getScript(code, &status) == USCRIPT_LATIN;
    std::array<UChar, 8> parts{};
    const int count =
        unorm2_getDecomposition(is_latin ? unorm2_getNFKDInstance(&status) : unorm2_getNFDInstance(&status), code,
                                parts.data(), static_cast<int>(parts.size()), &status);
    if (U_FAILURE(status) != 0 || count < 1 || U16_IS_SURROGATE(parts[0])) return {};
    if (is_latin) return {parts.begin(), parts.begin() + count};
    return count > 1 && is_mark(parts[1]) ? std::u32string{parts[0]} : std::u32string{};
}

std::string table(const std::string& type, const std::string& name, const Rows& rows) {
    std::string text = "constexpr std::array<" + type + ", " + std::to_string(rows.size()) + "> " + name + "{{";
    for (std::size_t i = 0; i < rows.size(); ++i) text.append(i % 16 == 0 ? "\n" : "").append(rows[i]) += ',';
    return text + "}};\n";
}

std::string trait_tables() {
    std::vector<std::vector<int>> pages;
    Rows numbers;
    for (UChar32 code = 0; code < end_of_characters;) {
        std::vector<int> page(ark::characters_a_page);
        for (int& traits : page) traits = traits_of(code++);
        const auto number = static_cast<std::size_t>(std::ranges::find(pages, page) - pages.begin());
        if (number == pages.size()) pages.push_back(page);
        numbers.push_back(std::to_string(number));
    }
    Rows all_traits;
    for (const std::vector<int>& page : pages)
        for (const int traits : page) all_traits.push_back(std::to_string(traits));
    return table("std::uint8_t", "page_numbers", numbers) + table("std::uint8_t", "pages_of_traits", all_traits);
}

std::string mapping(UChar32 from, std::int64_t to) {
    return "{" + std::to_string(from) + "," + std::to_string(to) + "}";
}

std::string case_table(const std::string& name, UChar32 (*convert)(UChar32)) {
    Rows rows;
    for (UChar32 code = 0; code < end_of_characters; ++code)
        if (convert(code) != code) rows.push_back(mapping(code, convert(code)));
    return table("CharacterMapping", name, rows);
}

std::string decomposition_table() {
    Rows rows;
    for (UChar32 code = 0; code < end_of_characters; ++code)
        for (const char32_t letter : base_letters(code)) rows.push_back(mapping(code, letter));
    return table("CharacterMapping", "decompositions", rows);
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) {
        static_cast<void>(std::fputs("usage: arkanum_character_tables OUTPUT.inc\n", stderr));
        return 2;
    }
    std::ofstream output{arguments[1], std::ios::binary};
    output << trait_tables() << case_table("lower_cases", u_tolower) << case_table("title_cases", u_totitle)
           << case_table("folded_cases", [](UChar32 code) { return u_foldCase(code, U_FOLD_CASE_DEFAULT); })
           << decomposition_table();
    if (output << std::flush) return 0;
    std::perror(arguments[1]);
    return 1;
}
