#pragma once

#include <chrono>

#include "terminal/console.hpp"
#include "terminal/keys/key_decoder.hpp"
#include "terminal/keys/prompt.hpp"
#include "terminal/terminal.hpp"

// The console that paints frames on a terminal, and gives keys, clicks and lines typed at the prompt.
namespace ark::terminal {

class TerminalConsole final : public Console {
public:
    // The terminal must outlive it.
    explicit TerminalConsole(Terminal& terminal) : terminal_(&terminal), decoder_(terminal.key_decoder()) {}

    void present(const ui::Frame& frame) override;
    ui::Input read(std::optional<ui::Duration> wait) override;
    void open_prompt(std::string_view start, const ui::Completer& complete) override;
    // Prints it on the shell's screen as one line, which can be copied whole. The game goes on unseen until Enter.
    void show_link(std::string_view link, std::string_view caption);

private:
    using Clock = std::chrono::steady_clock;

    std::optional<ui::Input> answer_signals();
    std::optional<ui::Input> accept(const Stroke& stroke);
    std::optional<ui::Input> receive(std::optional<Clock::time_point> until);
    void paint_prompt();
    ui::Input come_back();

    Terminal* terminal_;
    KeyDecoder decoder_;
    Clock::time_point last_byte_;
    Prompt prompt_;
    bool is_aside_ = false;
    // Both are the last frame's, which lasts until the next.
    const ui::Buffer* cells_ = nullptr;
    const ui::Theme* theme_ = nullptr;
};

}  // namespace ark::terminal
