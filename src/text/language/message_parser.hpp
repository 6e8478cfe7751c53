#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/language/language.hpp"

// Reads ICU's MessageFormat syntax into pieces of text and arguments.
namespace ark::text {

inline constexpr int deepest_message_nesting = 16;

// The forms that a message may ask of an argument, as in `{who_the}`.
struct Suffixes {
    bool built_in = true;
    const Declension* declension = nullptr;
};

struct MessageBranch;

struct MessagePiece {
    enum class Kind : std::uint8_t { text, number_sign, argument, select, plural, ordinal };

    Kind kind = Kind::text;
    std::string text{};  // Or the argument as written.
    std::string base{};
    Form form = Form::bare;
    std::string declared_form{};
    bool capital = false;
    std::int64_t offset = 0;
    std::vector<MessageBranch> branches;  // If there are any, one is "other".
};

struct MessageBranch {
    std::string selector;
    std::vector<MessagePiece> pieces;
};

struct ParsedMessage {
    std::vector<MessagePiece> pieces{};
    std::string error{};    // Why it is broken; empty if it is not.
    std::string warning{};  // What in it is passed over, such as a number style; empty if nothing is.
};

ParsedMessage parse_message(std::string_view source, Suffixes suffixes = {});

}  // namespace ark::text
