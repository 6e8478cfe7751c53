#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/fields.hpp"

// Names with their gender and articles, and the forms that a message can ask of them.
namespace ark::text {

// Whose rules of inflection apply. Other languages get the bare name in every form.
ARK_ENUM(Grammar, none, bg, de, en, es)
ARK_ENUM(Gender, m, f, n, pl)
ARK_ENUM(Usage, common, mass, unique, proper)
// The suffixes that a message may put on an argument; docs/translating.md has the table.
ARK_ENUM(Form, bare, the, the_acc, the_dat, a, a_acc, a_dat, to, of, plural, lower, gender, count)

// A name with what its catalogue says of it. What is empty is guessed.
struct Noun {
    Grammar grammar = Grammar::none;
    std::string name;
    std::optional<Gender> gender;
    Usage usage = Usage::common;
    std::string plural;
    std::string definite;
    std::string counted;
    std::string oblique;
    std::string article;
    std::string aliases;
};

// What a sentence speaks of: a number of some noun, or with no noun whoever is called `label`.
struct Thing {
    const Noun* noun = nullptr;
    int count = 1;
    std::string label{};  // Follows a noun, as in "sword +2".
};

// `grammar` is the sentence's, for things that have no noun.
void append_form(std::string& out, const Thing& thing, Form form, Grammar grammar);
std::string inflect(const Thing& thing, Form form = Form::bare);

}  // namespace ark::text
