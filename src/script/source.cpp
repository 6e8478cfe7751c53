#include "script/source.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace ark::script {
namespace {

// The line that an offset is on, cut in two there.
struct SplitLine {
    int number = 1;
    std::string_view before;
    std::string_view after;
};

SplitLine line_at(std::string_view text, std::size_t at) {
    SplitLine line;
    std::size_t begin = text.size() - without_bom(text).size();
    at = std::clamp(at, begin, text.size());
    for (std::size_t i = begin; i < at; ++i) {
        if (text[i] != '\n' && (text[i] != '\r' || text.substr(i).starts_with("\r\n"))) continue;
        ++line.number;
        begin = i + 1;
    }
    line.before = text.substr(begin, at - begin);
    line.after = text.substr(at, find_line_end(text, at) - at);
    return line;
}

std::string harmless(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        append_character(shown, code == '\t' ? U' ' : upsets_terminals(code) ? replacement_character : code);
    }
    return shown;
}

}  // namespace

std::vector<Mistake> Mistakes::sorted() const {
    std::vector<Mistake> list;
    for (const Mistake& mistake : list_) {
        const auto place = std::ranges::lower_bound(list, mistake.at, {}, &Mistake::at);
        if (place == list.end() || place->at != mistake.at) list.insert(place, mistake);
    }
    return list;
}

bool check_readable(const Source& source, Mistakes& mistakes) {
    if (source.text.size() > longest_source) {
        mistakes.add(0, "a script may have at most " + counted(longest_source, "byte"));
        return false;
    }
    if (is_utf8(source.text)) return true;
    std::string_view rest = source.text;
    std::size_t at = 0;
    while (!rest.empty()) {
        at = source.text.size() - rest.size();
        const bool is_meant = rest.starts_with("\xef\xbf\xbd");
        if (take_character(rest) == replacement_character && !is_meant) break;
    }
    mistakes.add(static_cast<Offset>(at), "this is not UTF-8; save the file in that encoding");
    return false;
}

Position position_of(const Source& source, Offset at) {
    const SplitLine line = line_at(source.text, at);
    const auto before = std::ranges::count_if(line.before, [](char c) { return !is_continuation(c); });
    return {line.number, 1 + static_cast<int>(before)};
}

std::string describe(const Source& source, Offset at) {
    const Position position = position_of(source, at);
    return harmless(source.file) + ':' + std::to_string(position.line) + ':' + std::to_string(position.column);
}

std::string excerpt_of(const Source& source, Offset at) {
    constexpr std::size_t reach = 100;
    SplitLine line = line_at(source.text, at);
    while (line.before.size() > reach) take_character(line.before);
    std::size_t shown = std::min(line.after.size(), reach);
    while (shown < line.after.size() && is_continuation(line.after[shown])) ++shown;
    const std::string before = harmless(line.before);
    return "  " + before + harmless(line.after.substr(0, shown)) + "\n  " + std::string(cells_of(before), ' ') + "^\n";
}

std::string describe(const Source& source, const Mistake& mistake) {
    return describe(source, mistake.at) + ": " + harmless(mistake.cause) + '\n' + excerpt_of(source, mistake.at);
}

std::string describe(const Source& source, const Mistakes& mistakes) {
    std::string lines;
    for (const Mistake& mistake : mistakes.sorted()) lines += describe(source, mistake);
    if (mistakes.full()) lines += "Stopped after " + counted(most_mistakes, "mistake") + ".\n";
    return lines;
}

std::string counted(std::uint64_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace ark::script
