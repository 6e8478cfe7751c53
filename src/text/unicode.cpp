#include "text/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>

#include "base/lists.hpp"

namespace ark::text {
namespace {

AmbiguousWidth screen_ambiguous_width = AmbiguousWidth::narrow;

bool is_plain_ascii(char byte) { return byte >= ' ' && byte <= '~'; }

bool is_mark(char32_t code) { return (U_GET_GC_MASK(static_cast<UChar32>(code)) & (U_GC_MN_MASK | U_GC_ME_MASK)) != 0; }

// Those that Unicode does not take apart, with what is typed for them on a keyboard that lacks them.
constexpr auto plain_spellings = std::to_array<std::pair<char32_t, std::string_view>>(
    {{U'ß', "ss"}, {U'æ', "ae"}, {U'œ', "oe"}, {U'þ', "th"}, {U'ı', "i"}, {U'ȷ', "j"}, {U'ł', "l"},
     {U'ŀ', "l"},  {U'ø', "o"},  {U'đ', "d"},  {U'ð', "d"},  {U'ħ', "h"}, {U'ŧ', "t"}, {U'ŋ', "n"},
     {U'ĸ', "k"},  {U'ə', "e"},  {U'ǝ', "e"},  {U'ɛ', "e"},  {U'ɔ', "o"}, {U'ɓ', "b"}, {U'ƀ', "b"},
     {U'ɗ', "d"},  {U'ɖ', "d"},  {U'ƒ', "f"},  {U'ǥ', "g"},  {U'ɨ', "i"}, {U'ƙ', "k"}, {U'ɲ', "n"},
     {U'ʉ', "u"},  {U'ƴ', "y"},  {U'ƶ', "z"},  {U'’', "'"},  {U'‘', "'"}, {U'ʼ', "'"}, {U'ʻ', "'"}});

// The letters that it is made of: `e` for `é`, `ij` for `ĳ`. Empty if it is one itself.
std::u32string base_letters(char32_t code) {
    UErrorCode status = U_ZERO_ERROR;
    // Only Latin ligatures and wide forms are spelt out; other signs keep their meaning.
    const bool is_latin = u_isalpha(static_cast<UChar32>(code)) != 0 &&
                          uscript_getScript(static_cast<UChar32>(code), &status) == USCRIPT_LATIN;
    std::array<UChar, 8> parts{};
    const int count =
        unorm2_getDecomposition(is_latin ? unorm2_getNFKDInstance(&status) : unorm2_getNFDInstance(&status),
                                static_cast<UChar32>(code), parts.data(), static_cast<int>(parts.size()), &status);
    if (U_FAILURE(status) != 0 || count < 1 || U16_IS_SURROGATE(parts[0])) return {};
    if (is_latin) return {parts.begin(), parts.begin() + count};
    return count > 1 && is_mark(parts[1]) ? std::u32string{parts[0]} : std::u32string{};
}

void append_folded(std::string& out, char32_t code) {
    code = static_cast<char32_t>(u_foldCase(static_cast<UChar32>(code), 0));
    if (code < 0x80) {
        out += static_cast<char>(code);
    } else if (const auto* plain = find_by(plain_spellings, &std::pair<char32_t, std::string_view>::first, code)) {
        out += plain->second;
    } else if (const std::u32string letters = base_letters(code); !letters.empty()) {
        for (const char32_t letter : letters) append_folded(out, letter);
    } else if (!is_mark(code)) {
        append_character(out, code);
    }
}

void wrap_paragraph(std::string_view text, int cells, std::vector<std::string_view>& lines) {
    if (text.empty()) lines.push_back(text);
    while (!text.empty()) {
        std::string_view line = clip(text, cells);
        if (line.empty()) {  // A character wider than the line still has to go somewhere.
            line = clip(text, 2);
        } else if (line.size() < text.size() && text[line.size()] != ' ') {
            const std::size_t space = line.rfind(' ');
            if (space != std::string_view::npos && space > line.find_first_not_of(' ')) line = line.substr(0, space);
        }
        text.remove_prefix(line.size());
        while (line.ends_with(' ')) line.remove_suffix(1);
        while (text.starts_with(' ')) text.remove_prefix(1);
        lines.push_back(line);
    }
}

}  // namespace

void set_ambiguous_width(AmbiguousWidth ambiguous) { screen_ambiguous_width = ambiguous; }

int width(char32_t code) { return cells_of(code, screen_ambiguous_width); }
int width(std::string_view text) { return cells_of(text, screen_ambiguous_width); }

std::string_view clip(std::string_view text, int cells) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t kept = text.size() - rest.size();
        cells -= width(take_character(rest));
        if (cells < 0) return text.substr(0, kept);
    }
    return text;
}

std::string shorten(std::string_view text, int cells) {
    if (clip(text, cells).size() == text.size()) return std::string{text};
    const int room = cells - width(U'…');
    return room >= 0 ? std::string{clip(text, room)} + "…" : "";
}

std::vector<std::string_view> wrap(std::string_view text, int cells) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        wrap_paragraph(paragraph, cells, lines);
        text.remove_prefix(std::min(text.size(), paragraph.size() + 1));
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(white_space)));
    return words;
}

std::string fold(std::string_view text) {
    std::string folded;
    while (!text.empty()) append_folded(folded, take_character(text));
    return folded;
}

std::string capitalised(std::string_view text) {
    std::string result;
    if (text.empty()) return result;
    append_character(result, static_cast<char32_t>(u_totitle(static_cast<UChar32>(take_character(text)))));
    return result.append(text);
}

std::string lower_case(std::string_view text) {
    std::string result;
    while (!text.empty())
        append_character(result, static_cast<char32_t>(u_tolower(static_cast<UChar32>(take_character(text)))));
    return result;
}

std::string printable(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), is_plain_ascii)) return std::string{text};
    std::string result;
    while (!text.empty()) {
        const bool blank = is_white_space(text.front());
        const char32_t code = take_character(text);
        if (blank) result += ' ';
        else append_character(result, upsets_terminals(code) ? replacement_character : code);
    }
    return result;
}

}  // namespace ark::text
