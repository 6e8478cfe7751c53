#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "ui/input.hpp"

// Reads keys, clicks and pastes from the bytes that a terminal sends.
namespace ark::terminal {

struct Paste {
    std::string text;  // Any bytes.
};

using Stroke = std::variant<ui::Key, ui::input::Click, Paste>;

// A terminal's bytes into keys, clicks and pastes. It knows the sequences of all the common terminals
// at once, because TERM seldom tells the truth about the keypad. What it does not know, it drops whole.
class KeyDecoder {
public:
    static constexpr ui::Duration escape_delay{25};
    // For a sequence or a paste that has surely begun.
    static constexpr ui::Duration sequence_delay{500};

    void feed(std::string_view bytes);
    std::optional<Stroke> next();

    // After next() gave nothing: how long to wait for the rest of something unfinished, if there is any.
    std::optional<ui::Duration> patience() const;
    // The rest did not come: a lone Escape is that key.
    std::optional<Stroke> give_up();

private:
    std::optional<Stroke> continue_paste();

    std::string bytes_;
    std::size_t taken_ = 0;
    std::optional<Paste> paste_;
};

}  // namespace ark::terminal
