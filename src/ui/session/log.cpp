#include "ui/session/log.hpp"

#include <utility>

#include "text/unicode.hpp"
#include "ui/draw/buffer.hpp"

namespace ark::ui {
namespace {

constexpr int counter_width = 6;  // " (x99)"
constexpr int most_repeats = 99;

}  // namespace

std::string Log::Piece::counter() const { return times > 1 ? " (x" + std::to_string(times) + ')' : ""; }

std::string Log::Row::text() const {
    std::string line;
    for (const Piece& piece : pieces) line.append(line.empty() ? "" : " ").append(piece.message.text + piece.counter());
    return line;
}

void Log::add(text::Message message) {
    if (message.text.empty()) return;
    lay_out(message);
    unread_.messages.push_back(std::move(message));
}

void Log::lay_out(const text::Message& message) {
    const int width = text::width(message.text);
    const bool one_line = width <= width_ && message.text.find('\n') == std::string::npos;
    if (repeats(message)) {
        if (++rows_.back().pieces.back().times == 2) rows_.back().width += counter_width;
        fresh_rows_ = std::max(fresh_rows_, 1);
    } else if (one_line) {
        const bool joins = row_is_open_ && rows_.back().width + 1 + width <= width_;
        Row& row = joins ? rows_.back() : new_row();
        row.width += width + (joins ? 1 : 0);
        row.pieces.push_back({message});
        row_is_open_ = true;
    } else {
        const bool is_paragraph = message.text.find('\n') == std::string::npos;
        bool is_first = true;
        for (const std::string_view line : text::wrap(message.text, width_)) {
            Row& row = new_row();
            row.continues = !std::exchange(is_first, false) && is_paragraph;
            row.width = text::width(line);
            row.pieces.push_back({{std::string{line}, message.tone}});
        }
        row_is_open_ = false;
    }
}

void Log::set_width(int width) {
    const int before = std::exchange(width_, width);
    if (before == width || std::min(before, width) >= least_size.width) return;
    const std::deque<Row> old = std::exchange(rows_, {});
    const std::size_t first_fresh = old.size() - std::min<std::size_t>(old.size(), fresh_rows_);
    for (std::size_t index = 0; index < old.size(); ++index) {
        const bool is_fresh = index >= first_fresh;
        if (index <= first_fresh) fresh_rows_ = 0;
        row_is_open_ = false;
        std::vector<Piece> pieces = old[index].pieces;
        while (index + 1 < old.size() && old[index + 1].continues)
            pieces.back().message.text += ' ' + old[++index].text();
        for (const Piece& piece : pieces) lay_out({piece.message.text + piece.counter(), piece.message.tone});
        if (!is_fresh) fresh_rows_ = 0;
    }
}

void Log::add(text::Messages messages) {
    for (text::Message& message : messages) add(std::move(message));
}

void Log::append(const Log& other) {
    for (const Row& row : other.rows_) new_row() = row;
    row_is_open_ = false;
}

void Log::add_events(std::span<const Event> events) {
    unread_.events.insert(unread_.events.end(), events.begin(), events.end());
}

void Log::turn_page() {
    tells_of_turn_ = false;
    fresh_rows_ = 0;
    row_is_open_ = false;
}

void Log::clear() {
    rows_.clear();
    // They name the definitions of a game that is gone.
    unread_.events.clear();
    turn_page();
}

void Log::set_rows(std::deque<Row> rows) {
    rows_ = std::move(rows);
    turn_page();
}

Log::Row& Log::new_row() {
    if (rows_.size() == most_rows) rows_.pop_front();
    fresh_rows_ = std::min(fresh_rows_ + 1, static_cast<int>(most_rows));
    return rows_.emplace_back();
}

bool Log::repeats(const text::Message& message) const {
    if (rows_.empty()) return false;
    const Row& row = rows_.back();
    // A blow counted with the last turn's would read as two in this one.
    if (fresh_rows_ == 0 && (message.tone != text::Tone::quiet || row.pieces.size() > 1)) return false;
    const Piece& last = row.pieces.back();
    return last.message == message && last.times < most_repeats &&
           (last.times > 1 || row.width + counter_width <= width_);
}

}  // namespace ark::ui
