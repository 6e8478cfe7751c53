#include "terminal/key_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <utility>

#include "text/commands/parser.hpp"
#include "text/unicode.hpp"

namespace ark::terminal {
namespace {

using ui::Key;
using ui::Special;

constexpr char escape_byte = '\x1b';
constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_sequence = 4096;

// What the bytes at the front mean, if anything. A length of 0 says that they are not all there yet.
struct Decoded {
    std::size_t length = 0;
    std::optional<Stroke> stroke{};
};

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

std::optional<Stroke> control_stroke(std::string_view parameters, char last) {
    const bool is_mouse = parameters.starts_with('<');
    const auto numbers = sequence_numbers(parameters.substr(is_mouse ? 1 : 0));
    if (!numbers) return std::nullopt;
    const auto [first, second, third] = *numbers;
    if (is_mouse) return last == 'M' ? mouse_stroke(first, second, third) : std::nullopt;

    // The second number is one more than the modifiers, of which Shift is the lowest bit.
    const bool shift = second % 2 == 0;
    if (last == '~' || last == '$')
        return parameters.empty() ? std::nullopt : special_stroke(key_of_number(first), shift || last == '$');
    if (first != 1) return std::nullopt;
    if (parameters.empty() && last >= 'a' && last <= 'd')
        return special_stroke(key_of_letter(static_cast<char>(last - 'a' + 'A')), true);
    return special_stroke(key_of_letter(last), shift && last != 'Z');
}

// ESC [ ...
Decoded decode_control(std::string_view bytes) {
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
            return {i + 1, control_stroke(bytes.substr(2, i - 2), bytes[i])};
    }
    return {};
}

// ESC O ..., which the keypad and the arrows send in application mode.
Decoded decode_keypad(std::string_view bytes) {
    const std::size_t end = bytes.find_first_not_of("0123456789;", 2);
    if (end == std::string_view::npos) return {};
    const char last = bytes[end];
    if (last == escape_byte) return {end};
    if (last == 'M') return {end + 1, special_stroke(Special::enter)};
    // The keypad's * + , - . / and digits, each moved up by 64.
    if (last >= 'j' && last <= 'y') return {end + 1, Key{static_cast<char32_t>(last - 64)}};
    return {end + 1, special_stroke(key_of_letter(last), bytes[end - 1] == '2')};
}

// A terminal's answer to some other program, which runs to a bell or to ESC backslash.
Decoded decode_report(std::string_view bytes) {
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
    const auto continues = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)) == 1; };
    if (bytes.size() < expected && expected <= 4 && std::all_of(bytes.begin() + 1, bytes.end(), continues)) return {};
    std::string_view rest = bytes;
    const char32_t character = text::take_character(rest);
    const std::size_t length = bytes.size() - rest.size();
    if (character == 0 || character == text::replacement_character || (character >= 0x80 && character < 0xa0))
        return {length};
    return {length, Key{character}};
}

Decoded decode_stroke(std::string_view bytes) {
    if (bytes.front() != escape_byte) return decode_character(bytes);
    if (bytes.size() == 1) return {};
    switch (bytes[1]) {
        case '[': return decode_control(bytes);
        case 'O': return decode_keypad(bytes);
        case ']':
        case 'P':
        case '_':
        case '^': return decode_report(bytes);
        default: return {1, special_stroke(Special::escape)};
    }
}

}  // namespace

void KeyDecoder::feed(std::string_view bytes) { bytes_.erase(0, std::exchange(taken_, 0)).append(bytes); }

std::optional<Stroke> KeyDecoder::next() {
    while (taken_ < bytes_.size()) {
        const std::string_view rest = std::string_view{bytes_}.substr(taken_);
        if (paste_) return continue_paste();
        if (rest.starts_with(paste_start)) {
            paste_.emplace();
            taken_ += paste_start.size();
            continue;
        }
        Decoded decoded = decode_stroke(rest);
        if (decoded.length == 0 && rest.size() <= longest_sequence) break;
        taken_ += decoded.length == 0 ? rest.size() : decoded.length;
        if (decoded.stroke) return std::move(decoded.stroke);
    }
    return std::nullopt;
}

std::optional<Stroke> KeyDecoder::continue_paste() {
    const std::string_view rest = std::string_view{bytes_}.substr(taken_);
    const std::size_t end = rest.find(paste_end);
    // The last few bytes may be the first of the closing mark.
    const std::size_t sure =
        end != std::string_view::npos ? end : rest.size() - std::min(rest.size(), paste_end.size() - 1);
    paste_->text += rest.substr(0, std::min(sure, text::longest_line - paste_->text.size()));
    taken_ += sure;
    if (end == std::string_view::npos) return std::nullopt;
    taken_ += paste_end.size();
    return *std::exchange(paste_, std::nullopt);
}

std::optional<ui::Duration> KeyDecoder::patience() const {
    const std::string_view rest = std::string_view{bytes_}.substr(taken_);
    if (!paste_ && rest.empty()) return std::nullopt;
    return !paste_ && rest == "\x1b" ? escape_delay : sequence_delay;
}

std::optional<Stroke> KeyDecoder::give_up() {
    const bool is_escape = patience() == escape_delay;
    taken_ = bytes_.size();
    paste_.reset();
    return is_escape ? special_stroke(Special::escape) : std::nullopt;
}

}  // namespace ark::terminal
