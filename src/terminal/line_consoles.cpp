#include "terminal/line_consoles.hpp"

#include "base/lists.hpp"
#include "terminal/signals.hpp"
#include "text/commands/parser.hpp"
#include "text/unicode.hpp"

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
    if (echoes_) {
        std::string echo = text::printable(text::clean_line(*line));
        if (line->size() > text::longest_line) echo = text::shorten(echo, ui::least_size.width - 2);
        const std::string_view shown = trimmed(echo);
        out().append(shown.empty() ? ">" : "> ").append(shown) += '\n';
    }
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

void PlainConsole::present(const ui::Frame& frame) {
    if (frame.rings()) ring();
    if (!frame.is_last()) frame.cells().append_text(out());
}

void NarratedConsole::present(const ui::Frame& frame) {
    const ui::Session& session = frame.session();
    if (frame.is_last()) return;
    if (frame.rings()) ring();
    for (const text::Message& message : frame.messages()) say(message.text);

    const auto view = frame.scene();
    if (view) untold_.insert(untold_.end(), frame.events().begin(), frame.events().end());
    if (const auto page = frame.page()) {
        std::vector<std::string> sentences = ui::read_aloud(session, *page);
        // Of a page that was only adjusted, as by moving a cursor, the rest has just been heard.
        const bool adjusted =
            !page_.empty() && !sentences.empty() && sentences.front() == page_.front() && !frame.follows_turn();
        if (sentences != page_)
            for (const std::string& sentence : sentences)
                if (!adjusted || !contains(page_, sentence)) say(sentence);
        page_ = std::move(sentences);
        return;
    }
    page_.clear();
    if (view)
        for (const text::Message& message : narrator_.news(session.language(), *view, untold_, frame.looks_on()))
            say(message.text);
    untold_.clear();
}

void NarratedConsole::say(std::string_view sentence) {
    for (const std::string_view line : text::wrap(sentence, std::numeric_limits<int>::max())) {
        const std::string safe = text::printable(line);
        if (!trimmed(safe).empty()) out().append(trimmed(safe)) += '\n';
    }
}

}  // namespace ark::terminal
