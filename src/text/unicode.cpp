#include "text/unicode.hpp"

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "base/unicode/characters.hpp"

namespace ark::text {
namespace {

AmbiguousWidth screen_ambiguous_width = AmbiguousWidth::narrow;

bool is_plain_ascii(char byte) { return byte >= ' ' && byte <= '~'; }

// Those that Unicode does not take apart, with what is typed for them on a keyboard that lacks them.
constexpr auto plain_spellings = std::to_array<std::pair<char32_t, std::string_view>>(
    {{U'ß', "ss"}, {U'æ', "ae"}, {U'œ', "oe"}, {U'þ', "th"}, {U'ı', "i"}, {U'ȷ', "j"}, {U'ł', "l"},
     {U'ŀ', "l"},  {U'ø', "o"},  {U'đ', "d"},  {U'ð', "d"},  {U'ħ', "h"}, {U'ŧ', "t"}, {U'ŋ', "n"},
     {U'ĸ', "k"},  {U'ə', "e"},  {U'ǝ', "e"},  {U'ɛ', "e"},  {U'ɔ', "o"}, {U'ɓ', "b"}, {U'ƀ', "b"},
     {U'ɗ', "d"},  {U'ɖ', "d"},  {U'ƒ', "f"},  {U'ǥ', "g"},  {U'ɨ', "i"}, {U'ƙ', "k"}, {U'ɲ', "n"},
     {U'ʉ', "u"},  {U'ƴ', "y"},  {U'ƶ', "z"},  {U'’', "'"},  {U'‘', "'"}, {U'ʼ', "'"}, {U'ʻ', "'"}});

void append_folded(std::string& out, char32_t code) {
    code = to_folded_case(code);
    if (code < 0x80) {
        out += static_cast<char>(code);
    } else if (const auto* plain = find_by(plain_spellings, &std::pair<char32_t, std::string_view>::first, code)) {
        out += plain->second;
    } else if (const std::u32string letters = base_letters(code); !letters.empty()) {
        for (const char32_t letter : letters) append_folded(out, letter);
    } else if (!has_trait(code, CharacterTrait::mark)) {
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
    append_character(result, to_title_case(take_character(text)));
    return result.append(text);
}

std::string lower_case(std::string_view text) {
    std::string result;
    while (!text.empty()) append_character(result, to_lower_case(take_character(text)));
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

std::string printable_lines(std::string_view text) {
    std::string result;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        result += printable(trimmed(text.substr(0, end)).empty() ? "" : text.substr(0, end)) + '\n';
    return result + printable(text);
}

}  // namespace ark::text
