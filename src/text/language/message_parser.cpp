#include "text/language/message_parser.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/lists.hpp"
#include "base/unicode/characters.hpp"
#include "text/language/declension.hpp"
#include "text/language/plural_rules.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

constexpr std::string_view unmatched_braces = "its braces do not match";

std::string too_deep() {
    return "its braces are nested more than " + std::to_string(deepest_message_nesting) + " deep";
}

int nesting(std::string_view source) {
    int depth = 0;
    int deepest = 0;
    for (const char byte : source) {
        if (byte == '{') deepest = std::max(deepest, ++depth);
        if (byte == '}') depth = std::max(0, depth - 1);
    }
    return deepest;
}

MessagePiece argument_named(std::string_view name, Suffixes suffixes) {
    MessagePiece piece{.kind = MessagePiece::Kind::argument, .text = std::string{name}, .base = lower_case(name)};
    piece.capital = piece.base != name;
    // The earliest underscore wins, so that `x_the_acc` is not `x_the` in some form.
    for (std::size_t at = 0; (at = piece.base.find('_', at + 1)) != std::string::npos;) {
        const std::string suffix = piece.base.substr(at + 1);
        if (const auto form = enum_named<Form>(suffix); form && suffixes.built_in) piece.form = *form;
        else if (suffixes.declension != nullptr && contains(suffixes.declension->forms(), suffix))
            piece.declared_form = suffix;
        else continue;
        piece.base.resize(at);
    }
    return piece;
}

// Digits alone must be a small number with no zero in front.
bool is_argument_name(std::string_view name) {
    if (name.find_first_not_of("0123456789") != std::string_view::npos) return true;
    return ark::number_in<std::int16_t>(name) && (name.size() == 1 || name.front() != '0');
}

std::optional<MessagePiece::Kind> kind_of_choice(std::string_view type) {
    const std::string lower = ascii_lower(type);
    if (lower == "select") return MessagePiece::Kind::select;
    if (lower == "plural") return MessagePiece::Kind::plural;
    if (lower == "selectordinal") return MessagePiece::Kind::ordinal;
    return std::nullopt;
}

// A step that finds the syntax broken says why, and returns false.
class MessageParser {
public:
    MessageParser(std::string_view source, Suffixes suffixes) : rest_(source), suffixes_(suffixes) {}

    ParsedMessage parse() && {
        if (read_message(parsed_.pieces, false)) return std::move(parsed_);
        return {.error = std::move(parsed_.error)};
    }

private:
    using Pieces = std::vector<MessagePiece>;

    // To the end, or past the brace that closes a branch. In a branch of a plural, `#` is the number.
    bool read_message(Pieces& pieces, bool has_number) {
        std::string special = depth_ > 0 ? "'{}" : "'{";
        if (has_number) special += '#';
        for (;;) {
            const std::size_t length = std::min(rest_.find_first_of(special), rest_.size());
            const bool has_apostrophe = rest_.substr(length).starts_with('\'');
            if (has_apostrophe) {
                read_through_apostrophe(pieces, length, has_number);
                continue;
            }
            add_text(pieces, take(length));
            if (rest_.empty()) return depth_ == 0 || fail(unmatched_braces);
            if (skip('}')) return true;
            if (skip('#')) pieces.push_back({.kind = MessagePiece::Kind::number_sign});
            else if (skip('{') && !read_argument(pieces)) return false;
        }
    }

    // Two apostrophes stand for one. One is itself, unless it comes before a sign of the syntax and so begins a quote.
    void read_through_apostrophe(Pieces& pieces, std::size_t at, bool has_number) {
        const std::string_view after = rest_.substr(at + 1, 1);
        if (after != "{" && after != "}" && (after != "#" || !has_number)) {
            add_text(pieces, take(at + 1));
            skip('\'');
            return;
        }
        add_text(pieces, take(at));
        skip('\'');
        for (bool is_doubled = true; is_doubled;) {
            const std::size_t end = std::min(rest_.find('\''), rest_.size());
            is_doubled = rest_.substr(end).starts_with("''");
            add_text(pieces, take(is_doubled ? end + 1 : end));
            skip('\'');
        }
    }

    // From after its opening brace.
    bool read_argument(Pieces& pieces) {
        skip_spaces();
        if (rest_.empty()) return fail(unmatched_braces);
        const std::string_view start = rest_;
        const std::string_view name = take_word();
        if (!is_argument_name(name)) return fail_at(start);
        MessagePiece& piece = pieces.emplace_back(argument_named(name, suffixes_));
        skip_spaces();
        if (skip('}')) return true;
        if (!skip(',')) return rest_.empty() ? fail(unmatched_braces) : fail_at(start);

        skip_spaces();
        const std::string_view type = take_while([](char32_t code) { return (code | 0x20U) - 'a' < 26; });
        skip_spaces();
        if (rest_.empty()) return fail(unmatched_braces);
        const bool goes_on = skip(',');
        if (type.empty() || (!goes_on && !skip('}'))) return fail_at(start);
        if (const auto kind = kind_of_choice(type)) {
            piece.kind = *kind;
            return goes_on ? read_branches(piece) : fail_at(start);
        }
        if (type != "number")
            parsed_.error = "the type of {" + piece.text + "} must be number, plural, select or selectordinal";
        return !goes_on || read_style(type == "number");
    }

    // Any text in which braces and apostrophes are paired.
    bool read_style(bool is_of_number) {
        std::size_t end = 0;
        for (int open = 1; end < rest_.size(); ++end) {
            if (rest_[end] == '\'') end = rest_.find('\'', end + 1);
            if (end == std::string_view::npos) return fail_at(rest_);
            if (rest_[end] == '{') ++open;
            if (rest_[end] == '}' && --open == 0) break;
        }
        const std::string style = printable(trimmed(take(end)));
        if (is_of_number && !style.empty() && style != "integer")
            parsed_.warning = "the number style \"" + style + "\" is not supported; numbers are always whole and plain";
        return skip('}') || fail(unmatched_braces);
    }

    bool read_branches(MessagePiece& piece) {
        const std::string_view start = rest_;
        const bool counts = piece.kind != MessagePiece::Kind::select;
        for (bool is_first = true; skip_spaces(), !skip('}'); is_first = false) {
            const std::string_view from = rest_;
            if (counts && skip('=')) {
                if (!read_number(start)) return false;
            } else if (const std::string_view word = take_word(); word.empty()) {
                return fail_at(start);
            } else if (counts && word == "offset" && skip(':')) {
                if (!(is_first ? read_offset(piece, start) : fail_at(start))) return false;
                continue;
            }
            if (!read_branch(piece, from)) return false;
        }
        return find_by(piece.branches, &MessageBranch::selector, "other") != nullptr ||
               fail("a plural or select has no \"other\"");
    }

    bool read_offset(MessagePiece& piece, std::string_view start) {
        skip_spaces();
        const std::optional<double> offset = read_number(start);
        piece.offset = static_cast<std::int64_t>(std::clamp(offset.value_or(0), -1e9, 1e9));
        return offset.has_value();
    }

    // Its selector began at `from`, and has been taken.
    bool read_branch(MessagePiece& piece, std::string_view from) {
        const std::string selector{from.substr(0, from.size() - rest_.size())};
        const bool counts = piece.kind != MessagePiece::Kind::select;
        if (counts && !selector.starts_with('=') && !enum_named<PluralCategory>(selector))
            parsed_.warning =
                "no number is \"" + printable(selector) + "\"; choose from zero, one, two, few, many, other and =N";
        skip_spaces();
        if (!skip('{')) return fail_at(from);
        // Quoted braces can hide a depth from `nesting`.
        if (2 * ++depth_ > deepest_message_nesting) return fail(too_deep());
        piece.branches.push_back({selector, {}});
        const bool is_read = read_message(piece.branches.back().pieces, counts);
        --depth_;
        return is_read;
    }

    // If there is none at all, the fault is shown from `start`.
    std::optional<double> read_number(std::string_view start) {
        const std::string_view from = rest_;
        const std::string digits{
            take_while([](char32_t code) { return contains(std::u32string_view{U"0123456789+-.eE∞"}, code); })};
        char* end = nullptr;
        const double number = std::strtod(digits.c_str(), &end);
        if (!digits.empty() && *end == '\0') return number;
        fail_at(digits.empty() ? start : from);
        return std::nullopt;
    }

    static void add_text(Pieces& pieces, std::string_view text) {
        if (!text.empty()) pieces.push_back({.text = printable_lines(text)});
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view take_while(bool (*fits)(char32_t)) {
        std::size_t length = 0;
        for (std::string_view ahead = rest_; !ahead.empty() && fits(take_character(ahead));)
            length = rest_.size() - ahead.size();
        return take(length);
    }

    std::string_view take_word() {
        return take_while([](char32_t code) {
            return !has_trait(code, CharacterTrait::pattern_space) && !has_trait(code, CharacterTrait::pattern_syntax);
        });
    }

    void skip_spaces() {
        take_while([](char32_t code) { return has_trait(code, CharacterTrait::pattern_space); });
    }

    bool skip(char sign) { return rest_.starts_with(sign) && !take(1).empty(); }

    bool fail(std::string_view cause) {
        parsed_.error = cause;
        return false;
    }

    bool fail_at(std::string_view place) {
        constexpr int most_shown = 15;
        std::string_view beyond = place;
        for (int shown = 0; shown < most_shown && !beyond.empty(); ++shown) take_character(beyond);
        return fail("bad syntax at \"" + printable(place.substr(0, place.size() - beyond.size())) + "\"");
    }

    std::string_view rest_;
    Suffixes suffixes_;
    int depth_ = 0;  // Of branches.
    ParsedMessage parsed_;
};

}  // namespace

ParsedMessage parse_message(std::string_view source, Suffixes suffixes) {
    if (source.find_first_of("{}") == std::string_view::npos && source.find("''") == std::string_view::npos)
        return {.pieces = {{.text = printable_lines(source)}}};
    if (nesting(source) > deepest_message_nesting) return {.error = too_deep()};
    return MessageParser{source, suffixes}.parse();
}

}  // namespace ark::text
