#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/language/language.hpp"

// One message in ICU's MessageFormat syntax, with its plurals and choices.
namespace ark::text {

// A language's rules for nouns and numbers. ICU's data is opened when the first number needs it.
class LanguageRules {
public:
    explicit LanguageRules(std::string_view code, const Declension* declension = nullptr);
    LanguageRules(const LanguageRules&) = delete;
    LanguageRules& operator=(const LanguageRules&) = delete;
    ~LanguageRules();

    Grammar grammar() const { return grammar_; }
    // Null if the language declares no forms.
    const Declension* declension() const { return declension_; }
    // "one", "other" and the like.
    std::string category(std::int64_t number, bool ordinal);

private:
    struct Rules;
    std::string code_;
    Grammar grammar_;
    const Declension* declension_;
    std::unique_ptr<Rules> cardinals_;
    std::unique_ptr<Rules> ordinals_;
};

// The forms that a message may ask of an argument, as in `{who_the}`.
struct Suffixes {
    bool built_in = true;
    const Declension* declension = nullptr;
};

// An ICU message, parsed by ICU and kept in UTF-8 so that using it converts and looks up nothing.
class MessageFormat {
public:
    static constexpr int deepest_nesting = 16;

    explicit MessageFormat(std::string_view source, Suffixes suffixes = {});

    // Why it is broken; empty if it is not.
    const std::string& error() const { return error_; }
    // What in it is passed over, such as a number style; empty if nothing is.
    const std::string& warning() const { return warning_; }
    // Sorted, without forms or capitals: `{Who_the}` is `who`.
    std::vector<std::string> arguments() const;
    // False, with nothing added, if an argument is missing.
    bool append(std::string& out, std::span<const Arg> args, LanguageRules& rules) const;

    enum class Kind : std::uint8_t { text, number_sign, argument, select, plural, ordinal };
    struct Branch;
    struct Piece {
        Kind kind = Kind::text;
        std::string text{};  // Or the argument as written.
        std::string base{};
        Form form = Form::bare;
        std::string declared_form{};
        bool capital = false;
        std::int64_t offset = 0;
        std::vector<Branch> branches{};
    };
    struct Branch {
        std::string selector;
        std::vector<Piece> pieces;
    };

private:
    std::vector<Piece> pieces_;
    std::string error_;
    std::string warning_;
};

}  // namespace ark::text
