#include <array>

#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text::grammar {
namespace {

enum class Case : std::uint8_t { nominative, accusative, dative };

// By case, then by Gender: m, f, n, pl.
using Declension = std::array<std::array<std::string_view, 4>, 3>;
constexpr Declension definite_articles{
    {{"der ", "die ", "das ", "die "}, {"den ", "die ", "das ", "die "}, {"dem ", "der ", "dem ", "den "}}};
constexpr Declension indefinite_articles{
    {{"ein ", "eine ", "ein ", ""}, {"einen ", "eine ", "ein ", ""}, {"einem ", "einer ", "einem ", ""}}};
constexpr Declension weak_endings{{{"e", "e", "e", "en"}, {"en", "e", "e", "en"}, {"en", "en", "en", "en"}}};
constexpr Declension mixed_endings{{{"er", "e", "es", "e"}, {"en", "e", "es", "e"}, {"en", "en", "en", "en"}}};
constexpr Declension strong_endings{{{"er", "e", "es", "e"}, {"en", "e", "es", "e"}, {"em", "er", "em", "en"}}};

std::string_view pick(const Declension& table, Case in_case, Gender gender) {
    return table[static_cast<std::size_t>(in_case)][static_cast<std::size_t>(gender)];
}

Case case_of(Form form) {
    if (form == Form::the_acc || form == Form::a_acc) return Case::accusative;
    const bool dative = form == Form::the_dat || form == Form::a_dat || form == Form::to || form == Form::of;
    return dative ? Case::dative : Case::nominative;
}

// The noun itself: the first word with a capital that is no adjective.
std::string_view german_head(std::string_view name) {
    for (const std::string_view word : split_words(name))
        if (!word.ends_with('*') && lower_case(word) != word) return word;
    return name;
}

std::string with_adjective_endings(std::string_view name, std::string_view ending) {
    std::string result;
    for (const char letter : name) {
        if (letter == '*') result += ending;
        else result += letter;
    }
    return result;
}

std::string german_plural(const Noun& noun) {
    if (!noun.plural.empty()) return noun.plural;
    if (noun.gender == Gender::pl || noun.usage != Usage::common) return noun.name;
    const std::string_view head = german_head(noun.name);
    if (german_gender(noun) == Gender::f)
        return replaced(noun.name, head,
                        with_ending(head, {{"e", "en"}, {"el", "eln"}, {"er", "ern"}, {"in", "innen"}, {"", "en"}}));
    if (ends_in(head, {"er", "el", "en", "lein", "*"})) return noun.name;
    return replaced(noun.name, head, with_ending(head, {{"e", "en"}, {"a", "as"}, {"o", "os"}, {"", "e"}}));
}

std::string dative_plural(const std::string& plural) {
    const std::string_view head = german_head(plural);
    return ends_in(head, {"e", "er", "el"}) ? replaced(plural, head, std::string{head} + "n") : plural;
}

std::string with_preposition(Form form, const std::string& phrase) {
    if (form == Form::to) {
        if (phrase.starts_with("dem ")) return "zum" + phrase.substr(3);
        return phrase.starts_with("der ") ? "zur" + phrase.substr(3) : "zu " + phrase;
    }
    if (form == Form::of) return phrase.starts_with("dem ") ? "vom" + phrase.substr(3) : "von " + phrase;
    return phrase;
}

}  // namespace

void contract_german(std::string& sentence, std::string& phrase) {
    contract(sentence, phrase,
             {{"an", "das", "ans"},
              {"an", "dem", "am"},
              {"bei", "dem", "beim"},
              {"in", "das", "ins"},
              {"in", "dem", "im"},
              {"von", "dem", "vom"},
              {"zu", "dem", "zum"},
              {"zu", "der", "zur"}});
}

Gender german_gender(const Noun& noun) {
    if (noun.gender) return *noun.gender;
    const std::string_view head = german_head(noun.name);
    if (ends_in(head, {"chen", "lein", "um"})) return Gender::n;
    return ends_in(head, {"e", "ung", "heit", "keit", "schaft", "ion", "erin"}) ? Gender::f : Gender::m;
}

std::string german(const Noun& noun, Form form, int count) {
    const Case in_case = case_of(form);
    const bool several = count != 1 || form == Form::plural;
    const Gender gender = several ? Gender::pl : german_gender(noun);
    std::string words = several ? german_plural(noun) : noun.name;
    if (gender == Gender::pl && in_case == Case::dative && noun.usage != Usage::mass) words = dative_plural(words);
    if (!several && in_case != Case::nominative && !noun.oblique.empty()) words = noun.oblique;

    const auto phrase = [&](std::string_view article, const Declension& endings) {
        return with_preposition(form,
                                std::string{article} + with_adjective_endings(words, pick(endings, in_case, gender)));
    };
    if (form == Form::plural) return phrase("", strong_endings);
    if (several) return phrase(numbered(count, ""), strong_endings);
    switch (article_for(noun, form)) {
        case Article::definite: return phrase(pick(definite_articles, in_case, gender), weak_endings);
        case Article::indefinite: return phrase(pick(indefinite_articles, in_case, gender), mixed_endings);
        case Article::none: break;
    }
    return phrase("", strong_endings);
}

}  // namespace ark::text::grammar
