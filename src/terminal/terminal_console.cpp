#include "terminal/terminal_console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>

#include "terminal/line_stream.hpp"
#include "terminal/signals.hpp"
#include "ui/sharing/sharing.hpp"

namespace ark::terminal {

void TerminalConsole::present(const ui::Frame& frame) {
    if (frame.is_last() || is_aside_) return;
    cells_ = &frame.cells();
    theme_ = &frame.session().preferences.theme();
    terminal_->report_mouse(frame.session().preferences.settings().mouse);
    if (frame.rings()) terminal_->ring();
    if (prompt_.is_open()) paint_prompt();
    else terminal_->paint(*cells_);
}

void TerminalConsole::open_prompt(std::string_view start, const ui::Completer& complete) {
    prompt_.open(start, complete);
}

void TerminalConsole::show_link(std::string_view link, std::string_view caption) {
    Terminal::copy_to_clipboard(link);
    terminal_->release();
    write_all(STDOUT_FILENO, fmt::format("\n{}\n\n{}\n", link, caption));
    is_aside_ = true;
}

ui::Input TerminalConsole::come_back() {
    is_aside_ = false;
    terminal_->reclaim();
    return ui::input::Resize{terminal_->size()};
}

void TerminalConsole::paint_prompt() {
    ui::Buffer cells = *cells_;
    const Size size = cells.size();
    if (size.width >= ui::least_narrow_size.width && size.height >= ui::least_narrow_size.height)
        prompt_.draw(cells, *theme_);
    terminal_->paint(cells);
}

ui::Input TerminalConsole::read(std::optional<ui::Duration> wait) {
    const Clock::time_point began = Clock::now();
    std::optional<Clock::time_point> until;
    if (wait) until = began + *wait;

    for (bool has_looked = false;; has_looked = true) {
        if (auto input = answer_signals()) return std::move(*input);
        while (const auto stroke = decoder_.next())
            if (auto input = accept(*stroke)) return std::move(*input);
        const Clock::time_point now = Clock::now();
        const auto elapsed = std::chrono::duration_cast<ui::Duration>(now - began);
        if (has_looked && take_signal(Signal::news)) return ui::input::GameChanged{elapsed};
        if (has_looked && until && now >= *until) return ui::input::Timeout{elapsed};
        if (auto input = receive(until)) return std::move(*input);
    }
}

std::optional<ui::Input> TerminalConsole::answer_signals() {
    const bool suspended = take_signal(Signal::suspend);
    if (suspended) {
        terminal_->release();
        stop_process();
    }
    // Before taking the terminal back: a job that is killed while stopped wakes in the background.
    if (take_signal(Signal::leave)) return ui::input::End{};

    const bool resized = take_signal(Signal::resize);
    if (take_signal(Signal::resume) || suspended) return come_back();
    if (!resized) return std::nullopt;
    terminal_->measure();
    return ui::input::Resize{terminal_->size()};
}

std::optional<ui::Input> TerminalConsole::accept(const Stroke& stroke) {
    const auto* key = std::get_if<ui::Key>(&stroke);
    const auto* paste = std::get_if<Paste>(&stroke);
    // A link may be longer than the prompt can hold. After a word such as `chat`, it is only text.
    if (paste != nullptr && (prompt_.text().empty() || prompt_.text() == "import ") && ui::is_run_link(paste->text))
        prompt_.close();
    if (!prompt_.is_open()) {
        if (key != nullptr) return *key;
        if (const auto* click = std::get_if<ui::input::Click>(&stroke)) return *click;
        if (auto line = ui::line_for_paste(paste->text)) return ui::input::Line{std::move(*line)};
        return std::nullopt;
    }

    if (paste != nullptr) prompt_.paste(paste->text);
    if (auto line = key != nullptr ? prompt_.press(*key) : std::nullopt) return ui::input::Line{std::move(*line)};
    if (!prompt_.is_open()) return ui::input::PromptCancelled{};
    paint_prompt();
    return std::nullopt;
}

// Waits for more bytes, but no longer than the tick or an unfinished sequence allows.
std::optional<ui::Input> TerminalConsole::receive(std::optional<Clock::time_point> until) {
    const auto patience = decoder_.patience();
    if (patience) until = std::min(until.value_or(Clock::time_point::max()), last_byte_ + *patience);
    std::optional<ui::Duration> timeout;
    if (until) timeout = std::max(ui::Duration::zero(), std::chrono::ceil<ui::Duration>(*until - Clock::now()));

    const Wake wake = wait_for_input(STDIN_FILENO, STDOUT_FILENO, timeout);
    if (wake == Wake::output_closed) return ui::input::End{};
    if (wake == Wake::input) {
        std::array<char, 4096> bytes{};
        const ssize_t got = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        if (is_aside_ && got >= 0) return come_back();
        if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN)) return ui::input::End{};
        if (got > 0) decoder_.feed({bytes.data(), static_cast<std::size_t>(got)});
        last_byte_ = Clock::now();
    }
    if (wake == Wake::timeout && patience && Clock::now() >= last_byte_ + *patience)
        if (const auto stroke = decoder_.give_up()) return accept(*stroke);
    return std::nullopt;
}

}  // namespace ark::terminal
