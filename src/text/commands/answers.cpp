#include "text/commands/answers.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

bool is_punctuation(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    const bool is_plain = within(U'0', U'9') || within(U'a', U'z') || within(U'A', U'Z');
    return (code < U'À' && !is_plain) || within(0x2000, 0x206f) || within(0x3000, 0x303f);
}

std::vector<std::string> spoken_words(std::string_view text) {
    const std::string plain = fold(without_punctuation(text));
    const std::vector<std::string_view> words = split_words(plain);
    return {words.begin(), words.end()};
}

// 3 for the very words, 2 for some of them, 1 for starts of them, 0 for others.
int closeness(const std::vector<std::string>& typed, const std::vector<std::string>& answer) {
    if (typed == answer) return 3;
    int least = 2;
    for (const std::string& word : typed) {
        if (contains(answer, word)) continue;
        const auto starts = [&](const std::string& one) { return one.starts_with(word); };
        if (cells_of(word) < 3 || std::none_of(answer.begin(), answer.end(), starts)) return 0;
        least = 1;
    }
    return least;
}

}  // namespace

std::string without_punctuation(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (code == U'\'' || code == U'’') continue;
        if (!is_punctuation(code)) append_character(plain, code);
        else if (!plain.empty() && !plain.ends_with(' ')) plain += ' ';
    }
    return std::string{trimmed(plain)};
}

FittingAnswers answers_fitting(const Language& language, const View& view, std::string_view typed) {
    FittingAnswers fitting;
    const std::vector<std::string> words = spoken_words(typed);
    if (words.empty()) return fitting;
    int best = 1;
    int number = 0;
    for (std::string& answer : answers_on_offer(language, view)) {
        ++number;
        const int fit = closeness(words, spoken_words(answer));
        if (fit < best) continue;
        if (fit > best) fitting = {{}, {}, fit == 3};
        best = fit;
        fitting.answers.push_back({std::move(answer), "answer " + std::to_string(number)});
        fitting.numbers.push_back(number);
    }
    return fitting;
}

Request FittingAnswers::as_request(const Language& language) const {
    if (numbers.size() == 1) return request::Act{action::Answer{numbers.front()}};
    return request::Which{language.say("parse.which"), answers};
}

}  // namespace ark::text
