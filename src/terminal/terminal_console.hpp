#pragma once

#include <chrono>

#include "terminal/key_decoder.hpp"
#include "terminal/prompt.hpp"
#include "terminal/terminal.hpp"
#include "ui/console.hpp"

namespace ark::terminal {

// Frames on a terminal, which must outlive it; keys, clicks and a typed line back.
class TerminalConsole final : public ui::Console {
public:
    explicit TerminalConsole(Terminal& terminal) : terminal_(&terminal) {}

    Size size() const override { return terminal_->size(); }
    void present(const ui::Frame& frame) override;
    ui::Input read(std::optional<ui::Duration> wait) override;
    void open_prompt(std::string_view start, const ui::Completer& complete) override;

private:
    using Clock = std::chrono::steady_clock;

    std::optional<ui::Input> answer_signals();
    std::optional<ui::Input> accept(const Stroke& stroke);
    std::optional<ui::Input> receive(std::optional<Clock::time_point> until);
    void paint_prompt();

    Terminal* terminal_;
    KeyDecoder decoder_;
    Clock::time_point last_byte_;
    Prompt prompt_;
    // Both are the last frame's, which lasts until the next.
    const ui::Buffer* cells_ = nullptr;
    const ui::Theme* theme_ = nullptr;
};

}  // namespace ark::terminal
