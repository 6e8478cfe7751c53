#include "text/language/message_format.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "text/language/declension.hpp"
#include "text/language/grammar.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

using Piece = MessagePiece;
using Pieces = std::vector<Piece>;
using Kind = MessagePiece::Kind;

void gather_arguments(const Pieces& pieces, std::vector<std::string>& names) {
    for (const Piece& piece : pieces) {
        if (!piece.base.empty()) add_once(names, piece.base);
        for (const auto& branch : piece.branches) gather_arguments(branch.pieces, names);
    }
}

struct Writer {
    std::string& out;
    std::span<const Arg> args;
    const LanguageRules& rules;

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
        const auto* exact = find_by(piece.branches, &MessageBranch::selector, "=" + std::to_string(count));
        if (exact != nullptr) return write(exact->pieces, shown);
        const Counting counting = piece.kind == Kind::ordinal ? Counting::ordinal : Counting::cardinal;
        return write(branch(piece, name_of(rules.category(shown, counting))).pieces, shown);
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

    static const MessageBranch& branch(const Piece& piece, std::string_view selector) {
        const auto* found = find_by(piece.branches, &MessageBranch::selector, selector);
        return found != nullptr ? *found : *find_by(piece.branches, &MessageBranch::selector, "other");
    }
};

}  // namespace

LanguageRules::LanguageRules(std::string_view code, const Declension* declension)
    : grammar_(enum_named<Grammar>(base_language(code)).value_or(Grammar::none)),
      declension_(declension),
      cardinals_(code, Counting::cardinal),
      ordinals_(code, Counting::ordinal) {}

std::vector<std::string> MessageFormat::arguments() const {
    std::vector<std::string> names;
    gather_arguments(parsed_.pieces, names);
    std::sort(names.begin(), names.end());
    return names;
}

bool MessageFormat::append(std::string& out, std::span<const Arg> args, const LanguageRules& rules) const {
    const std::size_t before = out.size();
    if (parsed_.error.empty() && Writer{out, args, rules}.write(parsed_.pieces, 0)) return true;
    out.resize(before);
    return false;
}

}  // namespace ark::text
