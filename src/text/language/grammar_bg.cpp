#include <algorithm>

#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text::grammar {
namespace {

// The adjectives and, last, the noun itself.
std::vector<std::string_view> agreeing_words(std::string_view name) {
    return split_words(before_any(name, {"на", "за", "от", "с", "със", "в", "без"}));
}

bool ends_in_cyrillic(std::string_view word) {
    char32_t last = 0;
    while (!word.empty()) last = take_character(word);
    return last >= U'а' && last <= U'я';
}

// Ръждив gives ръждиви; огнен gives огнени, but лечебен gives лечебни.
std::string adjective_plural(std::string_view word) {
    return with_ending(word, {{"нен", "нени"},
                              {"вен", "вени"},
                              {"лен", "лени"},
                              {"ен", "ни"},
                              {"ък", "ки"},
                              {"ър", "ри"},
                              {"а", "и"},
                              {"я", "и"},
                              {"о", "и"},
                              {"и", "и"},
                              {"", "и"}});
}

// The article joins the first word.
std::string full_definite(const Noun& noun) {
    if (!noun.definite.empty()) return noun.definite;
    const auto words = agreeing_words(noun.name);
    const std::string_view first = words.front();
    if (!ends_in_cyrillic(first)) return noun.name;
    const Gender gender = bulgarian_gender(noun);
    std::string word{first};
    if (ends_in(first, {"а", "я"}) || gender == Gender::f) word += "та";
    else if (gender == Gender::pl) word += "те";
    else if (ends_in(first, {"о", "е"}) || gender == Gender::n) word += "то";
    else if (words.size() > 1) word = adjective_plural(first) + "ят";
    else word = with_ending(first, {{"й", "ят"}, {"тел", "телят"}, {"ар", "арят"}, {"", "ът"}});
    return replaced(noun.name, first, word);
}

std::string short_definite(const Noun& noun) {
    std::string full = full_definite(noun);
    if (bulgarian_gender(noun) != Gender::m) return full;
    const auto bare = split_words(noun.name);
    for (const std::string_view word : split_words(full))
        if (std::find(bare.begin(), bare.end(), word) == bare.end())
            return replaced(full, word, with_ending(word, {{"ът", "а"}, {"ят", "я"}}));
    return full;
}

std::string bulgarian_plural(const Noun& noun, bool after_number) {
    if (after_number && !noun.counted.empty()) return noun.counted;
    if (!noun.plural.empty()) return noun.plural;
    const auto words = agreeing_words(noun.name);
    if (noun.gender == Gender::pl || noun.usage != Usage::common || !ends_in_cyrillic(words.back())) return noun.name;
    std::string plural;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) plural += adjective_plural(words[i]) + " ";
    plural += with_ending(words.back(), {{"а", "и"},
                                         {"я", "и"},
                                         {"о", "а"},
                                         {"ие", "ия"},
                                         {"ище", "ища"},
                                         {"е", "ета"},
                                         {"й", after_number ? "я" : "и"},
                                         {"", after_number && bulgarian_gender(noun) == Gender::m ? "а" : "и"}});
    return plural.append(words.back().data() + words.back().size());
}

}  // namespace

Gender bulgarian_gender(const Noun& noun) {
    if (noun.gender) return *noun.gender;
    const std::string_view head = agreeing_words(noun.name).back();
    if (ends_in(head, {"а", "я", "ост"})) return Gender::f;
    return ends_in(head, {"о", "е"}) ? Gender::n : Gender::m;
}

void lengthen_preposition(std::string& sentence, std::string_view next) {
    if (next.empty() || !ends_in(sentence, {" с ", " в "})) return;
    const std::u32string_view alike = sentence.ends_with(" с ") ? U"сзСЗ" : U"вфВФ";
    if (alike.find(take_character(next)) == std::u32string_view::npos) return;
    sentence = with_ending(sentence, {{"с ", "със "}, {"в ", "във "}});
}

std::string bulgarian(const Noun& noun, Form form, int count) {
    if (form == Form::plural) return bulgarian_plural(noun, false);
    if (count != 1) return numbered(count, bulgarian_plural(noun, true));
    if (article_for(noun, form) != Article::definite) return noun.name;
    return form == Form::the || form == Form::a ? full_definite(noun) : short_definite(noun);
}

}  // namespace ark::text::grammar
