#include "text/language/message_format.hpp"

#include <unicode/messagepattern.h>
#include <unicode/upluralrules.h>

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "text/language/declension.hpp"
#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

using Piece = MessageFormat::Piece;
using Pieces = std::vector<Piece>;
using Kind = MessageFormat::Kind;

std::string printable_lines(std::string_view text) {
    std::string result;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        result += printable(trimmed(text.substr(0, end)).empty() ? "" : text.substr(0, end)) + '\n';
    return result + printable(text);
}

std::string utf8(const icu::UnicodeString& text) {
    std::string result;
    return text.toUTF8String(result);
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

Piece argument_named(const std::string& name, Suffixes suffixes) {
    Piece piece{.kind = Kind::argument, .text = name, .base = lower_case(name)};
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

// Walks ICU's flat list of parts.
struct PartReader {
    const icu::MessagePattern& parsed;
    Suffixes suffixes;
    std::string& error;
    std::string& warning;

    std::string text_of(int index) const { return utf8(parsed.getSubstring(parsed.getPart(index))); }

    void check_style(int index) const {
        if (parsed.getPartType(index) != UMSGPAT_PART_TYPE_ARG_STYLE) return;
        const std::string style = printable(trimmed(text_of(index)));
        if (!style.empty() && style != "integer")
            warning = "the number style \"" + style + "\" is not supported; numbers are always whole and plain";
    }

    void check_category(const std::string& selector) const {
        static constexpr auto known = std::to_array<std::string_view>({"zero", "one", "two", "few", "many", "other"});
        if (!selector.starts_with('=') && !contains(known, selector))
            warning =
                "no number is \"" + printable(selector) + "\"; choose from zero, one, two, few, many, other and =N";
    }

    Pieces message(int start) const {
        Pieces pieces;
        for (int index = start + 1;; ++index) {
            const auto& part = parsed.getPart(index);
            const int from = parsed.getPart(index - 1).getLimit();
            const std::string text = utf8(parsed.getPatternString().tempSubStringBetween(from, part.getIndex()));
            if (!text.empty()) pieces.push_back({.text = printable_lines(text)});
            if (part.getType() == UMSGPAT_PART_TYPE_MSG_LIMIT) return pieces;
            if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER) pieces.push_back({.kind = Kind::number_sign});
            if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) {
                pieces.push_back(argument(index));
                index = parsed.getLimitPartIndex(index);
            }
        }
    }

    Piece argument(int start) const {
        Piece piece = argument_named(text_of(start + 1), suffixes);
        switch (parsed.getPart(start).getArgType()) {
            case UMSGPAT_ARG_TYPE_NONE: return piece;
            case UMSGPAT_ARG_TYPE_SELECT: piece.kind = Kind::select; break;
            case UMSGPAT_ARG_TYPE_PLURAL: piece.kind = Kind::plural; break;
            case UMSGPAT_ARG_TYPE_SELECTORDINAL: piece.kind = Kind::ordinal; break;
            default:
                if (text_of(start + 2) != "number")
                    error = "the type of {" + piece.text + "} must be number, plural, select or selectordinal";
                else check_style(start + 3);
                return piece;
        }
        piece.offset = static_cast<std::int64_t>(std::clamp(parsed.getPluralOffset(start + 2), -1e9, 1e9));
        std::string selector;
        for (int index = start + 2; index < parsed.getLimitPartIndex(start); ++index) {
            if (parsed.getPartType(index) == UMSGPAT_PART_TYPE_ARG_SELECTOR) selector = text_of(index);
            if (parsed.getPartType(index) != UMSGPAT_PART_TYPE_MSG_START) continue;
            if (piece.kind != Kind::select) check_category(selector);
            piece.branches.push_back({selector, message(index)});
            index = parsed.getLimitPartIndex(index);
        }
        return piece;
    }
};

std::string error_of(UErrorCode status, const UParseError& where) {
    if (status == U_UNMATCHED_BRACES) return "its braces do not match";
    if (status == U_DEFAULT_KEYWORD_MISSING) return "a plural or select has no \"other\"";
    return "bad syntax at \"" + printable(utf8(icu::UnicodeString{where.postContext})) + "\"";
}

void gather_arguments(const Pieces& pieces, std::vector<std::string>& names) {
    for (const Piece& piece : pieces) {
        if (!piece.base.empty()) add_once(names, piece.base);
        for (const auto& branch : piece.branches) gather_arguments(branch.pieces, names);
    }
}

struct Writer {
    std::string& out;
    std::span<const Arg> args;
    LanguageRules& rules;

    bool write(const Pieces& pieces, std::int64_t number) const {
        return std::all_of(pieces.begin(), pieces.end(), [&](const Piece& piece) { return write(piece, number); });
    }

    bool write(const Piece& piece, std::int64_t number) const {
        if (piece.kind == Kind::text) out += piece.text;
        if (piece.kind == Kind::number_sign) out += std::to_string(number);
        if (piece.base.empty()) return true;

        // An argument whose own name ends like a form, such as `item_count`, comes first.
        const Arg* whole = find_by(args, &Arg::name, piece.text);
        const Arg* arg = whole != nullptr ? whole : find_by(args, &Arg::name, piece.base);
        if (arg == nullptr) return false;
        if (piece.kind == Kind::plural || piece.kind == Kind::ordinal) return write_counted(piece, *arg);

        std::string value =
            whole != nullptr ? value_of(*arg, Form::bare, "") : value_of(*arg, piece.form, piece.declared_form);
        if (piece.kind == Kind::select) return write(branch(piece, value).pieces, number);
        // People's names keep the case that they were typed in.
        const auto* const* thing = std::get_if<const Thing*>(&arg->value);
        const bool is_name = thing != nullptr && (*thing)->noun == nullptr && value == (*thing)->label;
        if (rules.grammar() == Grammar::bg) grammar::lengthen_preposition(out, value);
        const bool has_article = thing != nullptr && (*thing)->noun != nullptr && !piece.capital;
        if (has_article && rules.grammar() == Grammar::de) grammar::contract_german(out, value);
        if (has_article && rules.grammar() == Grammar::es) grammar::contract_spanish(out, value);
        out += piece.capital && !is_name ? capitalised(value) : value;
        return true;
    }

    bool write_counted(const Piece& piece, const Arg& arg) const {
        if (std::holds_alternative<std::string_view>(arg.value)) return false;
        const auto* given = std::get_if<std::int64_t>(&arg.value);
        const std::int64_t count = given != nullptr ? *given : std::get<const Thing*>(arg.value)->count;
        const std::int64_t shown = count - piece.offset;
        const auto* exact = find_by(piece.branches, &MessageFormat::Branch::selector, "=" + std::to_string(count));
        if (exact != nullptr) return write(exact->pieces, shown);
        return write(branch(piece, rules.category(shown, piece.kind == Kind::ordinal)).pieces, shown);
    }

    std::string value_of(const Arg& arg, Form form, std::string_view declared) const {
        std::string value;
        if (const auto* number = std::get_if<std::int64_t>(&arg.value)) return std::to_string(*number);
        if (const auto* text = std::get_if<std::string_view>(&arg.value)) {
            if (form == Form::bare && declared.empty()) return printable_lines(*text);
            append_form(value, {.label = printable(*text)}, form, rules.grammar(), rules.declension(), declared);
        } else {
            append_form(value, *std::get<const Thing*>(arg.value), form, rules.grammar(), rules.declension(), declared);
        }
        return value;
    }

    static const MessageFormat::Branch& branch(const Piece& piece, std::string_view selector) {
        const auto* found = find_by(piece.branches, &MessageFormat::Branch::selector, selector);
        return found != nullptr ? *found : *find_by(piece.branches, &MessageFormat::Branch::selector, "other");
    }
};

}  // namespace

struct LanguageRules::Rules {
    icu::LocalUPluralRulesPointer rules;
    std::array<std::string, 128> small_numbers;
};

LanguageRules::LanguageRules(std::string_view code, const Declension* declension)
    : code_(code),
      grammar_(enum_named<Grammar>(base_language(code)).value_or(Grammar::none)),
      declension_(declension) {}

LanguageRules::~LanguageRules() = default;

std::string LanguageRules::category(std::int64_t number, bool ordinal) {
    UErrorCode status = U_ZERO_ERROR;
    auto& kept = ordinal ? ordinals_ : cardinals_;
    if (!kept) {
        kept = std::make_unique<Rules>();
        kept->rules.adoptInstead(
            uplrules_openForType(code_.c_str(), ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, &status));
    }
    if (kept->rules.isNull() != 0) return "other";
    std::string uncached;
    const bool small = number >= 0 && number < count_of(kept->small_numbers);
    std::string& word = small ? kept->small_numbers[static_cast<std::size_t>(number)] : uncached;
    if (word.empty()) {
        std::array<UChar, 16> letters{};
        const int length = uplrules_select(kept->rules.getAlias(), static_cast<double>(number), letters.data(),
                                           count_of(letters), &status);
        word = utf8({letters.data(), length});
    }
    return word;
}

MessageFormat::MessageFormat(std::string_view source, Suffixes suffixes) {
    if (source.find_first_of("{}") == std::string_view::npos && source.find("''") == std::string_view::npos) {
        pieces_.push_back({.text = printable_lines(source)});
        return;
    }
    if (nesting(source) > deepest_nesting) {
        error_ = "its braces are nested more than " + std::to_string(deepest_nesting) + " deep";
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    const icu::MessagePattern parsed{
        icu::UnicodeString::fromUTF8({source.data(), static_cast<std::int32_t>(source.size())}), &where, status};
    if (U_FAILURE(status) != 0) error_ = error_of(status, where);
    else pieces_ = PartReader{parsed, suffixes, error_, warning_}.message(0);
}

std::vector<std::string> MessageFormat::arguments() const {
    std::vector<std::string> names;
    gather_arguments(pieces_, names);
    std::sort(names.begin(), names.end());
    return names;
}

bool MessageFormat::append(std::string& out, std::span<const Arg> args, LanguageRules& rules) const {
    const std::size_t before = out.size();
    if (error_.empty() && Writer{out, args, rules}.write(pieces_, 0)) return true;
    out.resize(before);
    return false;
}

}  // namespace ark::text
