#pragma once

#include <deque>
#include <span>

#include "text/message.hpp"

namespace ark::ui {

// What the game has said. Messages of one input share a row while they fit on it.
class Log {
public:
    static constexpr std::size_t most_rows = 400;

    struct Piece {
        text::Message message;
        int times = 1;  // The same thing said again is only counted.

        std::string counter() const;  // " (x3)", or nothing.
    };
    struct Row {
        std::vector<Piece> pieces;
        int width = 0;
        bool continues = false;  // The rest of a paragraph that the row above broke off.

        std::string text() const;
    };

    void add(text::Message message);
    void add(text::Messages messages);
    // What follows belongs to another input. Until then, the last rows are fresh.
    void turn_page();
    // What follows is new to a console, but is drawn along with what came before.
    void mark_read() { unread_.clear(); }
    void clear();
    // Rows already laid out keep their breaks; a narrower screen cuts them.
    void set_width(int width) { width_ = width; }

    std::span<const text::Message> unread() const { return unread_; }
    const std::deque<Row>& rows() const { return rows_; }  // Oldest first.
    int fresh_rows() const { return fresh_rows_; }         // Since the page was turned.

private:
    Row& new_row();
    bool repeats(const text::Message& message) const;

    text::Messages unread_;
    std::deque<Row> rows_;
    int fresh_rows_ = 0;
    bool row_is_open_ = false;
    int width_ = 80;
};

}  // namespace ark::ui
