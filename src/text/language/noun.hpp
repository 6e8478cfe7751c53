#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.hpp"

// Names with their gender and articles, and the forms that a message can ask of them.
namespace ark::text {

// Whose rules of inflection apply. Other languages declare their own forms: see Declension.
ARK_ENUM(Grammar, none, bg, de, en, es)
ARK_ENUM(Gender, m, f, n, pl)
ARK_ENUM(Usage, common, mass, unique, proper)
// The suffixes that a message may put on an argument; docs/authors/translating.md has the table.
ARK_ENUM(Form, bare, the, the_acc, the_dat, a, a_acc, a_dat, to, of, plural, lower, gender, count)

// The keys beside a name. They are plain text, and each language has its own.
inline constexpr std::array<std::string_view, 8> noun_fields{"gender",  "usage",   "plural",  "definite",
                                                             "counted", "oblique", "article", "aliases"};

class Declension;

// A name with what its catalogue says of it. What is empty is guessed.
struct Noun {
    struct DeclaredForm {
        std::string name;
        std::string text;
    };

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
    std::string declared_gender;             // In place of `gender`, if it is one that the language declares.
    const Declension* declension = nullptr;  // The one that made the forms.
    std::vector<DeclaredForm> forms;
};

// What a sentence speaks of: a number of some noun, or with no noun whoever is called `label`.
struct Thing {
    const Noun* noun = nullptr;
    int count = 1;
    std::string label{};  // Follows a noun, as in "sword +2".
};

// `grammar` and `declension` are the sentence's. `declared` names a form of the declension, in place of `form`.
void append_form(std::string& out, const Thing& thing, Form form, Grammar grammar,
                 const Declension* declension = nullptr, std::string_view declared = {});
std::string inflect(const Thing& thing, Form form = Form::bare);

// By the built-in rules alone.
std::string inflect_by_rule(const Noun& noun, Form form, int count);
// As `{x_gender}` gives it.
std::string_view gender_of(const Noun& noun, int count);

}  // namespace ark::text
