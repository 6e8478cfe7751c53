#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text::grammar {
namespace {

std::string_view spanish_head(std::string_view name) { return name.substr(0, name.find(' ')); }

std::string spanish_plural(const Noun& noun) {
    if (!noun.plural.empty()) return noun.plural;
    if (noun.gender == Gender::pl || noun.usage != Usage::common) return noun.name;
    const std::string_view agreeing = before_any(noun.name, {"de", "del", "con", "en", "sin", "para"});
    std::string plural;
    for (const std::string_view word : split_words(agreeing)) {
        if (!plural.empty()) plural += ' ';
        if (ends_in(word, {"a", "e", "i", "o", "u", "á", "é", "ó"})) plural.append(word).append("s");
        else
            plural += with_ending(word, {{"ón", "ones"},
                                         {"ín", "ines"},
                                         {"án", "anes"},
                                         {"én", "enes"},
                                         {"és", "eses"},
                                         {"z", "ces"},
                                         {"", "es"}});
    }
    return replaced(noun.name, agreeing, plural);
}

std::string_view spanish_article(const Noun& noun, Article article) {
    if (article == Article::none) return "";
    const Gender gender = spanish_gender(noun);
    if (gender == Gender::pl)
        return (noun.article.empty() ? spanish_head(noun.name).ends_with("as") : noun.article == "las") ? "las "
                                                                                                        : "los ";
    const bool feminine = gender == Gender::f && noun.article != "el";
    if (article == Article::definite) return feminine ? "la " : "el ";
    return feminine ? "una " : "un ";
}

}  // namespace

void contract_spanish(std::string& sentence, std::string& phrase) {
    contract(sentence, phrase, {{"a", "el", "al"}, {"de", "el", "del"}});
}

Gender spanish_gender(const Noun& noun) {
    if (noun.gender) return *noun.gender;
    return ends_in(spanish_head(noun.name), {"a", "ción", "sión", "dad", "tud", "umbre"}) ? Gender::f : Gender::m;
}

std::string spanish(const Noun& noun, Form form, int count) {
    if (form == Form::plural) return spanish_plural(noun);
    const std::string_view article = count == 1 ? spanish_article(noun, article_for(noun, form)) : "";
    const std::string words = count == 1 ? noun.name : numbered(count, spanish_plural(noun));
    std::string start{article};
    if (form == Form::to) start = article == "el " ? "al " : "a " + start;
    if (form == Form::of) start = article == "el " ? "del " : "de " + start;
    return start + words;
}

}  // namespace ark::text::grammar
