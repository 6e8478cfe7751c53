#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/grid/geometry.hpp"

// Everything that a front end can feed the loop: lines, keys, clicks and notices.
namespace ark::ui {

using Duration = std::chrono::milliseconds;

// Keypad keys arrive as the digits 0 to 9, or as the keys that they stand for without Num Lock.
ARK_ENUM(Special, none, up, down, left, right, home, end, page_up, page_down, centre, enter, escape, tab, back_tab,
         backspace, delete_, insert, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12)

// A character as typed (Ctrl-A is 1), or a special key.
struct Key {
    char32_t character = 0;
    Special special = Special::none;
    bool shift = false;  // Only with a special key.
    auto operator<=>(const Key&) const = default;
};

// As the settings file and the hints write it: `a`, `space`, `ctrl-p`, `page_up`, `shift-left`.
std::string key_name(Key key);
std::optional<Key> key_named(std::string_view name);

ARK_ENUM(Button, left, right, wheel_up, wheel_down)

namespace input {

// As it was read, without its newline: any bytes. Cut an endless one anywhere past run::longest_link.
struct Line {
    std::string text;
};
struct Click {
    Point at;
    Button button = Button::left;
};
// The pointer is over that cell of the buffer, or has left. It is no command, and does not move the loop's deadline.
struct Hover {
    std::optional<Point> at;
};
// The loop's deadline has passed.
struct Timeout {
    Duration elapsed{};  // Since the input before.
};
// Also when the window must be drawn again at the same size, as after a suspension.
struct Resize {
    Size size;
};
struct PromptCancelled {};
// The seat has told its listener of commands, or the room's network has news.
struct GameChanged {
    Duration elapsed{};  // Since the input before, where there are timers.
};
// The input ran out, the output closed, or a signal asked the game to leave.
struct End {};

}  // namespace input

using Input = std::variant<input::Line, Key, input::Click, input::Timeout, input::Resize, input::PromptCancelled,
                           input::GameChanged, input::End, input::Hover>;

// The whole lines that a typed start could become.
using Completer = std::function<std::vector<std::string>(std::string_view start)>;

}  // namespace ark::ui
