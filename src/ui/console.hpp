#pragma once

#include <functional>
#include <span>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/message.hpp"
#include "ui/draw/buffer.hpp"
#include "ui/input.hpp"
#include "ui/page.hpp"

namespace ark::ui {

class Session;

// Everything there is to show after one input. Asking it for anything, however often, changes nothing.
class Frame {
public:
    Frame(const Session& session, Buffer& buffer) : session_(&session), buffer_(&buffer) {}

    // Draws the screens at the console's size. Below least_size, draws a notice instead.
    const Buffer& cells() const;

    std::vector<std::string_view> screens() const;  // Bottom first; empty in the last frame after `quit`.
    bool ok() const;
    std::span<const text::Message> messages() const;  // New since the last input.
    std::span<const Event> events() const;            // Likewise, and only for narration.
    std::optional<View> view() const;                 // Of the run being played or watched.
    std::optional<std::uint64_t> hash() const;
    std::vector<std::string> legal() const;
    // The top screen in words; none for the map and the battle, which the narrator tells.
    std::optional<Page> page() const;
    const Session& session() const { return *session_; }

private:
    const Session* session_;
    Buffer* buffer_;
};

// The whole lines that a typed start could become.
using Completer = std::function<std::vector<std::string>(std::string_view start)>;

// One way to show frames and get input.
class Console {
public:
    virtual ~Console() = default;

    // Asked before every frame.
    virtual Size size() const { return least_size; }
    virtual void present(const Frame& frame) = 0;
    // No frame follows an empty line or a comment. With a wait, gives a Tick once it has passed; only a terminal is
    // ever given one. A wait of zero gives a key that is already there, or a Tick at once.
    virtual Input read(std::optional<Duration> wait) = 0;
    // Only called after a Key or a Click. The next read edits a line on the bottom row, starting from
    // this text, and gives it as a Line, or a Resize if the player gives up.
    virtual void open_prompt(std::string_view /*start*/, const Completer& /*complete*/) {}
};

}  // namespace ark::ui
