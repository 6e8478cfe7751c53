#pragma once

#include <string_view>
#include <vector>

#include "rules/view/view.hpp"
#include "text/commands/request.hpp"
#include "text/language/language.hpp"

// Answering in a dialogue with the words of an answer on offer.
namespace ark::text {

struct FittingAnswers {
    std::vector<request::Which::Candidate> answers;
    std::vector<int> numbers;  // From 1.
    bool is_word_for_word = false;

    // The answer, or the question which one. There must be one at least.
    Request as_request(const Language& language) const;
};

// Those that hold every word typed, whole or by its first three letters or more. Punctuation does not count.
FittingAnswers answers_fitting(const Language& language, const View& view, std::string_view typed);

// The text with spaces in place of its punctuation, and without apostrophes.
std::string without_punctuation(std::string_view text);

}  // namespace ark::text
