#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text::grammar {
namespace {

std::string english_plural(const Noun& noun) {
    if (!noun.plural.empty()) return noun.plural;
    if (noun.gender == Gender::pl || noun.usage != Usage::common) return noun.name;
    const std::string_view head = before_any(noun.name, {"of", "labelled", "marked", "with", "in"});
    if (ends_in(head, {"s", "x", "z", "ch", "sh"})) return replaced(noun.name, head, std::string{head} + "es");
    if (ends_in(head, {"ay", "ey", "oy", "uy"})) return replaced(noun.name, head, std::string{head} + "s");
    return replaced(noun.name, head, with_ending(head, {{"y", "ies"}, {"", "s"}}));
}

}  // namespace

std::string english(const Noun& noun, Form form, int count) {
    if (form == Form::plural) return english_plural(noun);
    if (count != 1) return numbered(count, english_plural(noun));
    switch (article_for(noun, form)) {
        case Article::definite: return "the " + noun.name;
        case Article::none: return noun.name;
        case Article::indefinite: break;
    }
    if (!noun.article.empty()) return noun.article + " " + noun.name;
    return (noun.name.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + noun.name;
}

}  // namespace ark::text::grammar
