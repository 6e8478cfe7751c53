#include "terminal/keys/key_sequences.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace ark::terminal {
namespace {

using ui::Key;
using ui::Special;

Decoded escape_key() { return {1, Key{.special = Special::escape}}; }
Decoded keys_or_sequence() { return {.may_be_keys = true}; }

std::optional<Stroke> special_stroke(Special special, bool shift = false) {
    if (special == Special::none) return std::nullopt;
    return Key{.special = special, .shift = shift};
}

Special function_key(int number) { return static_cast<Special>(static_cast<int>(Special::f1) + number - 1); }

Special key_of_letter(char letter) {
    switch (letter) {
        case 'A': return Special::up;
        case 'B': return Special::down;
        case 'C': return Special::right;
        case 'D': return Special::left;
        case 'E':
        case 'G': return Special::centre;
        case 'F': return Special::end;
        case 'H': return Special::home;
        case 'Z': return Special::back_tab;
        default: return letter >= 'P' && letter <= 'S' ? function_key(letter - 'P' + 1) : Special::none;
    }
}

Special key_of_number(int number) {
    constexpr std::array editing{Special::none,    Special::home,      Special::insert, Special::delete_, Special::end,
                                 Special::page_up, Special::page_down, Special::home,   Special::end};
    if (number >= 0 && number <= 8) return editing[static_cast<std::size_t>(number)];
    if (number >= 11 && number <= 15) return function_key(number - 10);
    if (number >= 17 && number <= 21) return function_key(number - 11);
    return number == 23 || number == 24 ? function_key(number - 12) : Special::none;
}

// Up to three numbers between semicolons, missing ones being 1. None if it is anything else.
std::optional<std::array<int, 3>> sequence_numbers(std::string_view text) {
    std::array<int, 3> numbers{1, 1, 1};
    for (int& number : numbers) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error == std::errc::result_out_of_range) break;
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        if (text.empty()) return numbers;
        if (!text.starts_with(';')) break;
        text.remove_prefix(1);
    }
    return std::nullopt;
}

// A sequence's modifier is one more than these bits: Shift 1, Alt 2, Ctrl 4 and Meta 8.
bool has_shift(int modifier) { return ((modifier - 1) & 1) != 0; }
bool has_alt(int modifier) { return ((modifier - 1) & (2 | 8)) != 0; }

std::optional<Stroke> mouse_stroke(int code, int column, int row) {
    constexpr int modifiers = 4 | 8 | 16;
    const Point at{column - 1, row - 1};
    if (column < 1 || row < 1) return std::nullopt;
    switch (code & ~modifiers) {
        case 0: return ui::input::Click{at, ui::Button::left};
        case 2: return ui::input::Click{at, ui::Button::right};
        case 64: return ui::input::Click{at, ui::Button::wheel_up};
        case 65: return ui::input::Click{at, ui::Button::wheel_down};
        default: return std::nullopt;
    }
}

std::optional<Stroke> control_stroke(std::string_view parameters, char last, bool application_arrows) {
    const bool is_mouse = parameters.starts_with('<');
    const auto numbers = sequence_numbers(parameters.substr(is_mouse ? 1 : 0));
    if (!numbers) return std::nullopt;
    const auto [first, second, third] = *numbers;
    if (is_mouse) return last == 'M' ? mouse_stroke(first, second, third) : std::nullopt;

    if (has_alt(second)) return std::nullopt;
    const bool shift = has_shift(second);
    if (last == '~' || last == '$')
        return parameters.empty() ? std::nullopt : special_stroke(key_of_number(first), shift || last == '$');
    if (first != 1) return std::nullopt;
    if (parameters.empty() && last >= 'a' && last <= 'd')
        return special_stroke(key_of_letter(static_cast<char>(last - 'a' + 'A')), true);
    if (application_arrows && parameters.empty() && last >= 'A' && last <= 'D')
        return special_stroke(key_of_letter(last), true);
    return special_stroke(key_of_letter(last), shift && last != 'Z');
}

// ESC [ ...
Decoded decode_control(std::string_view bytes, bool application_arrows) {
    const auto byte_at = [&](std::size_t i) { return static_cast<int>(static_cast<unsigned char>(bytes[i])); };
    if (bytes.starts_with("\x1b[M")) {
        if (bytes.size() < 6) return {};
        return {6, mouse_stroke(byte_at(3) - ' ', byte_at(4) - ' ', byte_at(5) - ' ')};
    }
    if (bytes.starts_with("\x1b[[")) {
        if (bytes.size() < 4) return {};
        return {4,
                bytes[3] >= 'A' && bytes[3] <= 'E' ? special_stroke(function_key(bytes[3] - 'A' + 1)) : std::nullopt};
    }
    for (std::size_t i = 2; i < bytes.size(); ++i) {
        if (byte_at(i) < ' ' || byte_at(i) > '~') return {i};
        // rxvt ends a shifted key with a dollar sign, which the standard keeps for the middle of a sequence.
        if (byte_at(i) >= '@' || (bytes[i] == '$' && i == 3))
            return {i + 1, control_stroke(bytes.substr(2, i - 2), bytes[i], application_arrows)};
    }
    return {};
}

// ESC O ..., which the keypad and the arrows send in application mode.
Decoded decode_keypad(std::string_view bytes) {
    const std::size_t end = bytes.find_first_not_of("0123456789;", 2);
    if (end == std::string_view::npos) return keys_or_sequence();
    const char last = bytes[end];
    if (last == 'M') return {end + 1, special_stroke(Special::enter)};
    // The keypad's * + , - . / and digits, each moved up by 64.
    if (last >= 'j' && last <= 'y') return {end + 1, Key{static_cast<char32_t>(last - 64)}};
    // Keys with no use here, such as rxvt's arrows with Ctrl.
    if (contains(std::string_view{"abcdzIX"}, last)) return {end + 1};
    if (key_of_letter(last) == Special::none) return escape_key();
    const std::size_t digits = bytes.find_last_of("O;", end - 1) + 1;
    const int modifier = number_in<int>(bytes.substr(digits, end - digits)).value_or(1);
    return {end + 1, has_alt(modifier) ? std::nullopt : special_stroke(key_of_letter(last), has_shift(modifier))};
}

// How the answers of terminals begin, after their ESC; # is any digit. Anything else after ESC P is typed keys.
constexpr auto report_starts = std::to_array<std::string_view>(
    {"]#;", "]##;", "]###;", "]####;", "]l", "]L", "P>|", "P!|", "P#$r", "P#+r", "P#!~", "P=", "_G"});

// A terminal's answer to some other program, which runs to a bell or to ESC backslash.
Decoded decode_report(std::string_view bytes) {
    const auto fits = [](char wanted, char byte) {
        return wanted == '#' ? byte >= '0' && byte <= '9' : wanted == byte;
    };
    bool may_begin = false;
    bool has_begun = false;
    for (const std::string_view start : report_starts) {
        const auto [wanted, byte] = std::mismatch(start.begin(), start.end(), bytes.begin() + 1, bytes.end(), fits);
        has_begun = has_begun || wanted == start.end();
        may_begin = may_begin || byte == bytes.end();
    }
    if (!has_begun) return may_begin ? keys_or_sequence() : escape_key();

    const std::size_t end = bytes.find_first_of("\a\x1b", 2);
    if (end == std::string_view::npos) return {};
    if (bytes[end] == '\a') return {end + 1};
    if (end + 1 == bytes.size()) return {};
    return {bytes[end + 1] == '\\' ? end + 2 : end};
}

Decoded decode_character(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead == '\r' || lead == '\n') return {1, special_stroke(Special::enter)};
    if (lead == '\t') return {1, special_stroke(Special::tab)};
    if (lead == '\b' || lead == 0x7f) return {1, special_stroke(Special::backspace)};

    const auto expected = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes.size() < expected && expected <= 4 && std::all_of(bytes.begin() + 1, bytes.end(), is_continuation))
        return {};
    std::string_view rest = bytes;
    const char32_t character = take_character(rest);
    const std::size_t length = bytes.size() - rest.size();
    if (character == 0 || character == replacement_character || (character >= 0x80 && character < 0xa0))
        return {length};
    return {length, Key{character}};
}

}  // namespace

Decoded decode_stroke(std::string_view bytes, bool application_arrows) {
    if (bytes.front() != escape_byte) return decode_character(bytes);
    if (bytes.size() == 1) return keys_or_sequence();
    switch (bytes[1]) {
        case '[': return decode_control(bytes, application_arrows);
        case 'O': return decode_keypad(bytes);
        case ']':
        case 'P':
        case '_': return decode_report(bytes);
        case '\t': return {2, special_stroke(Special::back_tab)};  // The Linux console's Shift-Tab.
        default: return escape_key();
    }
}

}  // namespace ark::terminal
