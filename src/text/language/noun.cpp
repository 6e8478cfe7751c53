#include "text/language/noun.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/language/declension.hpp"
#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text {

namespace grammar {

Article article_for(const Noun& noun, Form form) {
    if (noun.usage == Usage::proper || form == Form::bare) return Article::none;
    const bool indefinite = form == Form::a || form == Form::a_acc || form == Form::a_dat;
    if (!indefinite || noun.usage == Usage::unique) return Article::definite;
    return noun.usage == Usage::mass || noun.gender == Gender::pl ? Article::none : Article::indefinite;
}

bool ends_in(std::string_view word, std::initializer_list<std::string_view> endings) {
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view end) { return word.ends_with(end); });
}

std::string_view before_any(std::string_view name, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : split_words(name))
        if (word.data() != name.data() && contains(words, word))
            return trimmed(name.substr(0, static_cast<std::size_t>(word.data() - name.data())));
    return name;
}

std::string replaced(std::string_view name, std::string_view word, std::string_view by) {
    return std::string{name}.replace(static_cast<std::size_t>(word.data() - name.data()), word.size(), by);
}

std::string with_ending(std::string_view word,
                        std::initializer_list<std::pair<std::string_view, std::string_view>> endings) {
    for (const auto& [old_end, new_end] : endings)
        if (word.ends_with(old_end)) return std::string{word.substr(0, word.size() - old_end.size())}.append(new_end);
    return std::string{word};
}

void contract(std::string& sentence, std::string& phrase, std::initializer_list<Contraction> contractions) {
    if (!sentence.ends_with(' ')) return;
    const std::string_view before{sentence.data(), sentence.size() - 1};
    const std::size_t start = before.find_last_of(" (\n") + 1;
    const std::string word{before.substr(start)};
    const std::string_view article = std::string_view{phrase}.substr(0, phrase.find(' '));
    for (const Contraction& one : contractions) {
        if (one.article != article || one.preposition != ascii_lower(word)) continue;
        sentence.resize(start);
        sentence += word == one.preposition ? std::string{one.merged} : capitalised(one.merged);
        phrase.erase(0, article.size());
        return;
    }
}

std::string numbered(int count, std::string_view plural) { return std::to_string(count).append(" ").append(plural); }

}  // namespace grammar

std::string inflect_by_rule(const Noun& noun, Form form, int count) {
    switch (noun.grammar) {
        case Grammar::bg: return grammar::bulgarian(noun, form, count);
        case Grammar::de: return grammar::german(noun, form, count);
        case Grammar::en: return grammar::english(noun, form, count);
        case Grammar::es: return grammar::spanish(noun, form, count);
        case Grammar::none: break;
    }
    const std::string& plural = noun.plural.empty() ? noun.name : noun.plural;
    if (form == Form::plural) return plural;
    const bool definite = grammar::article_for(noun, form) == grammar::Article::definite && !noun.definite.empty();
    if (count != 1) return grammar::numbered(count, plural);
    return definite ? noun.definite : noun.name;
}

std::string_view gender_of(const Noun& noun, int count) {
    if (count != 1) return name_of(Gender::pl);
    if (!noun.declared_gender.empty()) return noun.declared_gender;
    switch (noun.grammar) {
        case Grammar::bg: return name_of(grammar::bulgarian_gender(noun));
        case Grammar::de: return name_of(grammar::german_gender(noun));
        case Grammar::es: return name_of(grammar::spanish_gender(noun));
        default: return name_of(noun.gender.value_or(Gender::n));
    }
}

namespace {

std::string declined(const Noun& noun, Form form, int count, std::string_view declared = {}) {
    if (noun.declension != nullptr) {
        if (declared.empty()) declared = form == Form::bare ? "name" : name_of(form);
        if (auto text = noun.declension->inflect(noun, declared, count)) return std::move(*text);
    }
    return inflect_by_rule(noun, form, count);
}

// A name from a pack in another language keeps its own plural, and takes the sentence's articles.
Noun borrowed(const Noun& noun, Grammar grammar, const Declension* declension) {
    Noun loan{.grammar = grammar,
              .name = declined(noun, Form::bare, 1),
              .gender = noun.gender,
              .usage = noun.usage,
              .plural = declined(noun, Form::plural, 1)};
    if (declension != nullptr)
        declension->decline(loan, [&](std::string_view form) { return form == "plural" ? loan.plural : ""; });
    return loan;
}

}  // namespace

void append_form(std::string& out, const Thing& thing, Form form, Grammar grammar, const Declension* declension,
                 std::string_view declared) {
    if (form == Form::count) {
        out += std::to_string(thing.count);
    } else if (form == Form::lower) {
        out += lower_case(inflect(thing));
    } else if (thing.noun == nullptr) {
        Noun name{.grammar = grammar, .name = thing.label, .usage = Usage::proper};
        if (form == Form::gender || trimmed(thing.label).empty()) {
            out += form == Form::gender ? "other" : thing.label;
            return;
        }
        if (declension != nullptr) declension->decline(name, [](std::string_view /*form*/) { return ""; });
        out += declined(name, form, 1, declared);
    } else if (thing.noun->grammar != grammar || thing.noun->declension != declension) {
        const Noun noun = borrowed(*thing.noun, grammar, declension);
        append_form(out, {&noun, thing.count, thing.label}, form, grammar, declension, declared);
    } else if (form == Form::gender) {
        out += gender_of(*thing.noun, thing.count);
    } else {
        out += declined(*thing.noun, form, thing.count, declared);
        if (!thing.label.empty()) out.append(" ").append(thing.label);
    }
}

std::string inflect(const Thing& thing, Form form) {
    std::string text;
    if (thing.noun == nullptr) append_form(text, thing, form, Grammar::none);
    else append_form(text, thing, form, thing.noun->grammar, thing.noun->declension);
    return text;
}

}  // namespace ark::text
