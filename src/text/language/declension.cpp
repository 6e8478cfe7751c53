#include "text/language/declension.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "text/unicode.hpp"

namespace ark::text {

std::unique_ptr<Declension> Declension::of(const Library& library, std::string_view code) {
    auto declension = std::make_unique<Declension>(code);
    if (const Catalogue* own = library.catalogue(code)) declension->read(*own);
    if (const Catalogue* base = library.catalogue(base_language(code))) declension->read(*base);
    if (declension->forms_.empty() && declension->counted_.empty() && declension->genders_.empty()) return nullptr;
    return declension;
}

// What is declared already stays.
void Declension::read(const Catalogue& catalogue) {
    const auto for_each_below = [&](std::string_view prefix, const auto& visit) {
        for (std::size_t i = catalogue.lower_bound(prefix);
             i < catalogue.size() && catalogue[i].key.starts_with(prefix); ++i)
            visit(std::string{catalogue[i].key.substr(prefix.size())},
                  MessageFormat{catalogue[i].pattern, {.built_in = false}});
    };
    for_each_below(form_prefix, [&](const std::string& form, const MessageFormat& pattern) {
        if (add_once(forms_, form)) patterns_.push_back(pattern);
    });
    for_each_below(counted_prefix, [&](const std::string& form, const MessageFormat& pattern) {
        if (find_by(counted_, &Counted::form, form) == nullptr) counted_.push_back({form, pattern});
    });
    if (const auto genders = catalogue.find(genders_key))
        for (const std::string_view gender : split_words(genders->pattern)) add_once(genders_, std::string{gender});
}

std::optional<std::string> Declension::fill(const MessageFormat& pattern, const Noun& noun, int count) const {
    std::vector<Arg> args;
    args.reserve(noun.forms.size());
    for (const Noun::DeclaredForm& form : noun.forms) args.emplace_back(form.name, form.text);
    const std::string name = inflect_by_rule(noun, Form::bare, 1);
    const std::string plural = inflect_by_rule(noun, Form::plural, 1);
    args.insert(args.end(),
                {{"name", name}, {"gender", gender_of(noun, 1)}, {"usage", name_of(noun.usage)}, {"n", count}});
    if (!contains(forms_, "plural")) args.emplace_back("plural", plural);
    std::string text;
    if (!pattern.append(text, args, rules_)) return std::nullopt;
    return std::string{trimmed(text)};
}

void Declension::decline(Noun& noun, const std::function<std::string(std::string_view)>& given) const {
    noun.declension = this;
    noun.forms.clear();
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < forms_.size(); ++i) {
        if (std::string text = given(forms_[i]); text.empty()) waiting.push_back(i);
        else noun.forms.push_back({forms_[i], std::move(text)});
    }
    // A pattern may use other forms, and fails until they are made.
    const auto make = [&](std::size_t i) {
        const auto text = fill(patterns_[i], noun, 1);
        if (text) noun.forms.push_back({forms_[i], *text});
        return text.has_value();
    };
    while (std::erase_if(waiting, make) > 0) {
    }
    for (const std::size_t i : waiting) noun.forms.push_back({forms_[i], inflect_by_rule(noun, Form::bare, 1)});
}

std::optional<std::string> Declension::inflect(const Noun& noun, std::string_view form, int count) const {
    if (count == 1 || form.starts_with("plural")) {
        const auto* declared = find_by(noun.forms, &Noun::DeclaredForm::name, form);
        return declared != nullptr ? std::optional{declared->text} : std::nullopt;
    }
    const Counted* counted = find_by(counted_, &Counted::form, form);
    if (counted == nullptr) counted = find_by(counted_, &Counted::form, "name");
    if (counted != nullptr) return fill(counted->pattern, noun, count);
    const auto plural = inflect(noun, "plural", count);
    return plural ? std::optional{std::to_string(count) + ' ' + *plural} : std::nullopt;
}

}  // namespace ark::text
