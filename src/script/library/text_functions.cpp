#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "script/library/standard.hpp"
#include "script/vm/operations.hpp"
#include "script/vm/texts.hpp"

namespace ark::script {
namespace {

// A table of our own, since a library's could differ between two players' computers.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t distance;  // To the small letter. Where it is 1, capitals and small letters take turns.

    bool has(char32_t code) const {
        return code >= first && code <= last && (distance != 1 || (code - first) % 2 == 0);
    }
};

constexpr auto capitals = std::to_array<Capitals>({{'A', 'Z', 32},
                                                   {0xc0, 0xd6, 32},
                                                   {0xd8, 0xde, 32},
                                                   {0x100, 0x12e, 1},
                                                   {0x132, 0x136, 1},
                                                   {0x139, 0x147, 1},
                                                   {0x14a, 0x176, 1},
                                                   {0x179, 0x17d, 1},
                                                   {0x391, 0x3a1, 32},
                                                   {0x3a3, 0x3ab, 32},
                                                   {0x400, 0x40f, 80},
                                                   {0x410, 0x42f, 32},
                                                   {0x490, 0x4be, 1}});

template <bool Upper>
Value with_case(const Call& call) {
    if (!call.work.pay(call[0].length())) return {};
    std::string changed;
    for (std::string_view rest = call[0].text(); !rest.empty();) {
        char32_t code = take_character(rest);
        for (const Capitals& range : capitals) {
            if (code < range.first) break;
            if (!range.has(Upper ? code - range.distance : code)) continue;
            code = Upper ? code - range.distance : code + range.distance;
            break;
        }
        append_character(changed, code);
    }
    return new_text(call.work, changed);
}

Value to_text(const Call& call) { return join(call.work, call.arguments); }

Value trim_text(const Call& call) {
    call.work.pay(call[0].length() / 2);
    return new_text(call.work, trimmed(call[0].text()));
}

template <bool AtStart>
Value has_at_edge(const Call& call) {
    call.work.pay_for_bytes(call[1].length());
    return Value::from_boolean(AtStart ? call[0].text().starts_with(call[1].text())
                                       : call[0].text().ends_with(call[1].text()));
}

// Calls `take` with each piece between the separators, until it gives false.
template <class Take>
void for_each_piece(Work& work, std::string_view text, std::string_view separator, const Take& take) {
    for (std::size_t start = 0; work.pay(2);) {
        const std::size_t end = std::min(find_bytes(work, text, separator, start), text.size());
        if (!take(text.substr(start, end - start), end == text.size()) || end == text.size()) return;
        start = end + separator.size();
    }
}

Value split_text(const Call& call) {
    if (call[1].length() == 0) return items_of(call.work, call[0]);
    const Value pieces = new_list(call.work, 0);
    for_each_piece(call.work, call[0].text(), call[1].text(), [&](std::string_view piece, bool) {
        return !call.work.failed() && push(call.work, pieces.list(), new_text(call.work, piece));
    });
    return pieces;
}

Value replace_parts(const Call& call) {
    if (call[1].length() == 0) return call.work.fail("\"replace\" cannot look for an empty text");
    std::string changed;
    for_each_piece(call.work, call[0].text(), call[1].text(), [&](std::string_view piece, bool is_last) {
        changed.append(piece).append(is_last ? "" : call[2].text());
        return changed.size() <= call.work.heap.limit() && call.work.pay_for_bytes(call[2].length());
    });
    return new_text(call.work, changed);
}

Value join_items(const Call& call) {
    const std::string_view separator = call.arguments.size() > 1 ? call[1].text() : "";
    std::string joined;
    for (const Value& item : call[0].list().all()) {
        if (&item != call[0].list().items) joined += separator;
        if (!call.work.pay_for_bytes(separator.size()) || !write_value(call.work, item, joined)) return {};
    }
    return new_text(call.work, joined);
}

Value repeat_text(const Call& call) {
    const std::uint64_t times = call[0].length() == 0 || call[1].number() < 0 ? 0 : call[1].bits;
    const std::uint64_t limit = call.work.heap.limit();
    if (times > limit || times * call[0].length() > limit) return call.work.out_of_memory();
    if (!call.work.pay(times + times * call[0].length() / 8)) return {};
    std::string repeated;
    for (std::uint64_t i = 0; i < times; ++i) repeated += call[0].text();
    return new_text(call.work, repeated);
}

Value code_of(const Call& call) {
    std::string_view text = call[0].text();
    return text.empty() ? call.work.fail("\"code\" needs a text that is not empty")
                        : Value::from_number(take_character(text));
}

Value character_of(const Call& call) {
    const std::uint64_t code = call[0].bits;
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return call.work.fail("there is no character with the code " + std::to_string(call[0].number()));
    std::string text;
    append_character(text, static_cast<char32_t>(code));
    return short_text(text);
}

constexpr auto text_declarations = std::to_array<Declaration>({
    {R"('' Any value as a text, as `print` would write it.
        '' @code
        '' print len(text(1000))   ' 4
        fun text(value): text)",
     Effect::none, to_text},
    {R"('' The text in capitals. It knows the Latin letters of Europe, plain Greek ones, and Cyrillic.
        '' @code
        '' print upper("señor Иван")   ' SEÑOR ИВАН
        fun upper(words: text): text)",
     Effect::none, with_case<true>},
    {R"('' The text in small letters. It knows the same letters as `upper`.
        '' @code
        '' print lower("ÖL")   ' öl
        fun lower(words: text): text)",
     Effect::none, with_case<false>},
    {R"('' The text without the spaces, tabs and line ends around it.
        '' @code
        '' print "<" & trim("  yes ") & ">"   ' <yes>
        fun trim(words: text): text)",
     Effect::none, trim_text},
    {R"('' Whether the text begins with that part.
        '' @code
        '' print starts_with("lantern", "lan")   ' true
        fun starts_with(words: text, part: text): boolean)",
     Effect::none, has_at_edge<true>},
    {R"('' Whether the text ends with that part.
        '' @code
        '' print ends_with("lantern", "lan")   ' false
        fun ends_with(words: text, part: text): boolean)",
     Effect::none, has_at_edge<false>},
    {R"('' A list of the pieces between the separators.
        '' @param separator if empty, each character is a piece
        '' @code
        '' print split("a,b,,c", ",")   ' ["a", "b", "", "c"]
        fun split(words: text, separator: text): list)",
     Effect::makes, split_text},
    {R"('' The items of a list, written one after another.
        '' @param separator put between them
        '' @code
        '' print join([1, 2, 3], " + ")   ' 1 + 2 + 3
        fun join(items: list, [separator: text]): text)",
     Effect::none, join_items},
    {R"('' The text with `new` wherever it had `old`.
        '' @code
        '' print replace("a rat, a bat", "at", "ow")   ' a row, a bow
        fun replace(words: text, old: text, new: text): text)",
     Effect::none, replace_parts},
    {R"('' The text so many times over.
        '' @code
        '' print repeat("=-", 3)   ' =-=-=-
        fun repeat(words: text, times: number): text)",
     Effect::none, repeat_text},
    {R"('' The Unicode number of the first character.
        '' @code
        '' print code("A")   ' 65
        fun code(character: text): number)",
     Effect::none, code_of},
    {R"('' The character with that Unicode number.
        '' @code
        '' print char(code("a") + 2)   ' c
        fun char(code: number): text)",
     Effect::none, character_of},
});

}  // namespace

std::span<const Declaration> text_functions() { return text_declarations; }

}  // namespace ark::script
