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
    explicit LanguageRules(std::string_view code);
    LanguageRules(const LanguageRules&) = delete;
    LanguageRules& operator=(const LanguageRules&) = delete;
    ~LanguageRules();

    Grammar grammar() const { return grammar_; }
    // "one", "other" and the like.
    std::string category(std::int64_t number, bool ordinal);

private:
    struct Rules;
    std::string code_;
    Grammar grammar_;
    std::unique_ptr<Rules> cardinals_;
    std::unique_ptr<Rules> ordinals_;
};

// An ICU message, parsed by ICU and kept in UTF-8 so that using it converts and looks up nothing.
class MessageFormat {
public:
    static constexpr int deepest_nesting = 16;

    explicit MessageFormat(std::string_view source);

    // Why it is broken; empty if it is not.
    const std::string& error() const { return error_; }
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
};

}  // namespace ark::text
