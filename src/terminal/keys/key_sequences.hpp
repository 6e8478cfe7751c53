#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "ui/input.hpp"

// The byte sequences of all the common terminals at once, because TERM seldom tells the truth about the keypad.
namespace ark::terminal {

inline constexpr char escape_byte = '\x1b';

struct Paste {
    std::string text;  // Any bytes.
};

using Stroke = std::variant<ui::Key, ui::input::Click, Paste>;

// What the bytes at the front mean. A sequence that is unknown, or has Alt in it, has a length and no stroke.
struct Decoded {
    std::size_t length = 0;  // 0 if they are not all there yet.
    std::optional<Stroke> stroke{};
    bool may_be_keys = false;  // Unfinished, and it may as well be Escape and some other keys.
};

// The bytes must not be empty. An ESC that starts no sequence is the Escape key.
// With `application_arrows`, plain arrows are ESC O A and so on, and ESC [ A is a shifted one.
Decoded decode_stroke(std::string_view bytes, bool application_arrows);

}  // namespace ark::terminal
