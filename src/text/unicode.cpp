#include "text/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>

#include <algorithm>
#include <array>

namespace ark::text {
namespace {

AmbiguousWidth screen_ambiguous_width = AmbiguousWidth::narrow;

bool is_plain_ascii(char byte) { return byte >= ' ' && byte <= '~'; }

bool is_mark(char32_t code) { return (U_GET_GC_MASK(static_cast<UChar32>(code)) & (U_GC_MN_MASK | U_GC_ME_MASK)) != 0; }

char32_t without_accent(char32_t code) {
    UErrorCode status = U_ZERO_ERROR;
    std::array<UChar, 8> parts{};
    const int count = unorm2_getDecomposition(unorm2_getNFDInstance(&status), static_cast<UChar32>(code), parts.data(),
                                              static_cast<int>(parts.size()), &status);
    return count > 1 && is_mark(parts[1]) ? parts[0] : code;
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
    while (!text.empty()) {
        const auto code = static_cast<char32_t>(u_foldCase(static_cast<UChar32>(take_character(text)), 0));
        if (code < 0x80) folded += static_cast<char>(code);
        else if (code == U'ß') folded += "ss";
        else if (code == U'’') folded += '\'';
        else if (!is_mark(code)) append_character(folded, without_accent(code));
    }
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
