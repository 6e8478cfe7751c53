#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/language/message_parser.hpp"
#include "text/language/plural_rules.hpp"

// One message in ICU's MessageFormat syntax, with its plurals and choices.
namespace ark::text {

// A language's rules for nouns and numbers.
class LanguageRules {
public:
    explicit LanguageRules(std::string_view code, const Declension* declension = nullptr);

    Grammar grammar() const { return grammar_; }
    // Null if the language declares no forms.
    const Declension* declension() const { return declension_; }
    PluralCategory category(std::int64_t number, Counting counting) const {
        return counting == Counting::cardinal ? cardinals_(number) : ordinals_(number);
    }

private:
    Grammar grammar_;
    const Declension* declension_;
    PluralRule cardinals_;
    PluralRule ordinals_;
};

// Parsed once, so that using it converts and looks up nothing.
class MessageFormat {
public:
    explicit MessageFormat(std::string_view source, Suffixes suffixes = {})
        : parsed_(parse_message(source, suffixes)) {}

    const std::string& error() const { return parsed_.error; }
    const std::string& warning() const { return parsed_.warning; }
    // Sorted, without forms or capitals: `{Who_the}` is `who`.
    std::vector<std::string> arguments() const;
    // False, with nothing added, if an argument is missing.
    bool append(std::string& out, std::span<const Arg> args, const LanguageRules& rules) const;

private:
    ParsedMessage parsed_;
};

}  // namespace ark::text
