#include "terminal/line_console.hpp"

#include "terminal/signals.hpp"

namespace ark::terminal {

ui::Input LineConsole::read(std::optional<ui::Duration> wait) {
    reads_on_.reset();
    return next_input(wait);
}

ui::Input LineConsole::next_input(std::optional<ui::Duration> wait) {
    // News and lines take turns, so that neither can keep the other waiting.
    gave_news_ = !gave_news_ && take_signal(Signal::news);
    if (gave_news_) return ui::input::GameChanged{};
    const auto line = stream_->next_line(wait);
    if (!line && stream_->has_timed_out() && take_signal(Signal::news)) return ui::input::GameChanged{};
    if (!line && stream_->has_timed_out()) return ui::input::Timeout{wait.value_or(ui::Duration{})};
    if (!line) return ui::input::End{};
    transcript_->add_line(stream_->out(), *line);
    return ui::input::Line{std::string{*line}};
}

// Lines that were there before the wait began are a script, and keep their order.
ui::Input LineConsole::await_answer(std::optional<ui::Duration> wait, bool is_held) {
    if (is_held && !reads_on_) reads_on_ = !stream_->has_script_waiting();
    if (is_held && *reads_on_) {
        ui::Input input = next_input(wait);
        if (!std::holds_alternative<ui::input::End>(input)) return input;
        reads_on_ = false;
    }
    if (!stream_->pause(wait)) return ui::input::End{};
    if (take_signal(Signal::news)) return ui::input::GameChanged{};
    return ui::input::Timeout{wait.value_or(ui::Duration{})};
}

void LineConsole::present(const ui::Frame& frame) {
    if (frame.rings() && transcript_->mode() != ui::Mode::json) stream_->ring();
    transcript_->add_frame(stream_->out(), frame);
}

}  // namespace ark::terminal
