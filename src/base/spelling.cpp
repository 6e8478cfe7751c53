#include "base/spelling.hpp"

#include <algorithm>
#include <vector>

#include "base/utf8.hpp"

namespace ark {
namespace {

using Letters = std::vector<std::string_view>;

// Counted in bytes, a short Cyrillic word would be allowed as many slips as a long Latin one.
Letters letters_of(std::string_view word) {
    Letters letters;
    while (!word.empty()) {
        std::size_t length = 1;
        while (length < word.size() && is_continuation(word[length])) ++length;
        letters.push_back(word.substr(0, length));
        word.remove_prefix(length);
    }
    return letters;
}

// Letters added, dropped, changed, or swapped with their neighbour.
std::size_t edit_distance(const Letters& a, const Letters& b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> slips((a.size() + 1) * width);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            const std::size_t here = (i * width) + j;
            if (i == 0 || j == 0) {
                slips[here] = i + j;
                continue;
            }
            const std::size_t changed = slips[here - width - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            slips[here] = std::min({changed, slips[here - width] + 1, slips[here - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                slips[here] = std::min(slips[here], slips[here - (2 * width) - 2] + 1);
        }
    }
    return slips.back();
}

}  // namespace

std::optional<std::string_view> nearest_spelling(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string lowered = ascii_lower(word);
    const Letters typed = letters_of(lowered);
    std::size_t fewest = std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 3) + 1;
    std::optional<std::string_view> nearest;
    for (const std::string_view candidate : candidates) {
        const Letters meant = letters_of(candidate);
        if (std::max(typed.size(), meant.size()) - std::min(typed.size(), meant.size()) >= fewest) continue;
        const std::size_t slips = edit_distance(typed, meant);
        if (slips >= fewest) continue;
        fewest = slips;
        nearest = candidate;
    }
    return nearest;
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates) {
    const auto nearest = nearest_spelling(word, candidates);
    return nearest ? "; did you mean " + in_quotes(*nearest) + "?" : "";
}

bool is_identifier(std::string_view word) {
    return !word.empty() && word.size() <= max_identifier_length && word.front() >= 'a' &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

std::string no_identifier(std::string_view word) {
    return in_quotes(word) + " cannot be an id: use up to " + std::to_string(max_identifier_length) +
           " of a-z, 0-9 and _, starting with a letter";
}

std::size_t control_length(std::string_view text) {
    if (text.empty()) return 0;
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x20 || first == 0x7f) return 1;
    return first == 0xc2 && text.size() > 1 && static_cast<unsigned char>(text[1]) < 0xa0 ? 2 : 0;
}

std::string in_quotes(std::string_view text) {
    std::size_t shown = std::min<std::size_t>(text.size(), 80);
    while (shown > 0 && shown < text.size() && is_continuation(text[shown])) --shown;
    return '"' + std::string{text.substr(0, shown)} + (shown < text.size() ? "...\"" : "\"");
}

}  // namespace ark
