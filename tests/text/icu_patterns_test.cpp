// The game's parser of messages, held against ICU's.

#include <unicode/messagepattern.h>

#include "base/dice.hpp"
#include "text/language/message_parser.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

// Both readings are spelt out in one form, such as `[a]<n plural 0 one:([b]#)other:()>`.
std::string outline(const std::vector<MessagePiece>& pieces) {
    constexpr auto kinds = std::to_array<std::string_view>({"", "", "", " select ", " plural ", " ordinal "});
    std::string out;
    for (const MessagePiece& piece : pieces) {
        if (piece.kind == MessagePiece::Kind::text) out += "[" + piece.text + "]";
        if (piece.kind == MessagePiece::Kind::number_sign) out += '#';
        if (piece.kind < MessagePiece::Kind::argument) continue;
        out.append("<").append(piece.text).append(kinds[static_cast<std::size_t>(piece.kind)]);
        if (!piece.branches.empty()) out += std::to_string(piece.offset) + ' ';
        for (const MessageBranch& branch : piece.branches) out += branch.selector + ":(" + outline(branch.pieces) + ")";
        out += '>';
    }
    return out;
}

std::string in_utf8(const icu::UnicodeString& text) {
    std::string result;
    return text.toUTF8String(result);
}

std::string outline_of_argument(const icu::MessagePattern& parsed, int start) {
    std::string out = "<" + in_utf8(parsed.getSubstring(parsed.getPart(start + 1)));
    const UMessagePatternArgType type = parsed.getPart(start).getArgType();
    if (type == UMSGPAT_ARG_TYPE_NONE || type == UMSGPAT_ARG_TYPE_SIMPLE) return out;
    out += type == UMSGPAT_ARG_TYPE_SELECT ? " select " : type == UMSGPAT_ARG_TYPE_PLURAL ? " plural " : " ordinal ";
    return out + std::to_string(static_cast<int>(std::clamp(parsed.getPluralOffset(start + 2), -1e9, 1e9))) + ' ';
}

std::string outline(const icu::MessagePattern& parsed) {
    std::string out;
    bool is_in_text = true;
    for (int index = 1; index < parsed.countParts(); ++index) {
        const icu::MessagePattern::Part& part = parsed.getPart(index);
        const int from = parsed.getPart(index - 1).getLimit();
        const std::string text = in_utf8(parsed.getPatternString().tempSubStringBetween(from, part.getIndex()));
        if (is_in_text && !text.empty()) out += "[" + printable_lines(text) + "]";
        const UMessagePatternPartType type = part.getType();
        if (type == UMSGPAT_PART_TYPE_REPLACE_NUMBER) out += '#';
        if (type == UMSGPAT_PART_TYPE_ARG_START) out += outline_of_argument(parsed, index);
        if (type == UMSGPAT_PART_TYPE_ARG_SELECTOR) out += in_utf8(parsed.getSubstring(part)) + ":(";
        if (type == UMSGPAT_PART_TYPE_MSG_LIMIT && part.getValue() > 0) out += ')';
        if (type == UMSGPAT_PART_TYPE_ARG_LIMIT) out += '>';
        if (type == UMSGPAT_PART_TYPE_ARG_START || type == UMSGPAT_PART_TYPE_MSG_LIMIT) is_in_text = false;
        if (type == UMSGPAT_PART_TYPE_ARG_LIMIT || type == UMSGPAT_PART_TYPE_MSG_START) is_in_text = true;
    }
    return out;
}

std::string read_by_icu(std::string_view source) {
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    const icu::MessagePattern parsed{icu::UnicodeString::fromUTF8(source), &where, status};
    if (U_SUCCESS(status) != 0) return outline(parsed);
    if (status == U_UNMATCHED_BRACES) return "its braces do not match";
    if (status == U_DEFAULT_KEYWORD_MISSING) return "a plural or select has no \"other\"";
    return "bad syntax at \"" + printable(in_utf8(icu::UnicodeString{where.postContext})) + "\"";
}

// False if the syntax is broken. Text with no braces is skipped, as it is taken whole.
bool compare_readings(std::string_view source) {
    if (source.find_first_of("{}") == std::string_view::npos) return true;
    const ParsedMessage ours = parse_message(source);
    const bool is_read = !ours.pieces.empty();
    const std::string reading = is_read ? outline(ours.pieces) : ours.error;
    if (const std::string theirs = read_by_icu(source); reading != theirs)
        FAIL(source << "\nis read as " << reading << "\nand by ICU as " << theirs);
    return is_read;
}

TEST_CASE("every built-in message is read as ICU reads it") {
    for (const Catalogue& catalogue : builtin_library().catalogues) {
        std::size_t read = 0;
        for (std::size_t i = 0; i < catalogue.size(); ++i) read += compare_readings(catalogue[i].pattern) ? 1 : 0;
        CHECK(read == catalogue.size());
    }
}

TEST_CASE("damaged messages are read, or refused, as ICU does it") {
    using Parts = std::vector<std::string_view>;
    const std::vector<Parts> sound{{"a ", "{", "n", ",", " ", "plural", ",", "offset", ":", "1", " ",
                                    "=",  "0", "{", "#", "}", "other",  "{", "ж",      "}", "}"},
                                   {"{", "s",     ",", "select", ",", "other", "{", "{", "n", ",", "selectordinal",
                                    ",", "other", "{", "#",      "}", "}",     "#", "}", "}"},
                                   {"it", "'", "s ", "'", "{", "x", "'",      "'", "}",       "'",
                                    "{",  "0", "}",  "{", "n", ",", "number", ",", "integer", "}"}};
    const Parts strays{"{",   "}",  "'",   "''",  "#",   ",",    " ",     "\n",    "=",      ":",       "-", "+",
                       ".",   "e",  "0",   "7",   "∞",   "ж",    "…",     "|",     "\u200e", "offset:", "_", "<",
                       "{x}", "\t", "1e3", "2.5", "one", "date", "other", "40000", "PLURAL", "select"};
    Dice dice{2026};
    constexpr int tries = 60'000;
    int read = 0;
    for (int i = 0; i < tries; ++i) {
        Parts parts = dice.pick(sound);
        for (int edits = dice.between(1, 3); edits > 0; --edits) {
            auto place = parts.begin() + dice.below(count_of(parts));
            if (dice.chance(50)) place = parts.erase(place);
            if (dice.chance(70)) parts.insert(place, dice.pick(strays));
        }
        if (dice.chance(10)) parts.resize(dice.below(count_of(parts)));
        std::string source;
        for (const std::string_view part : parts) source += part;
        read += compare_readings(source) ? 1 : 0;
    }
    CHECK(read > tries / 10);
    CHECK(read < tries * 9 / 10);
}

TEST_CASE("quoted braces do not hide how deep a message is nested") {
    std::string source;
    for (int i = 0; i < 20'000; ++i) source += "{s, select, other {'}}'";
    CHECK(parse_message(source).error == "its braces are nested more than 16 deep");
}

TEST_CASE("ICU's old choice type is refused by name") {
    CHECK(parse_message("{n, choice, 0#none|1#{n}}").error.starts_with("the type of {n} must be"));
}

}  // namespace
}  // namespace ark::text
