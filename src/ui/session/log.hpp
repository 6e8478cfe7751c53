#pragma once

#include <deque>
#include <span>
#include <utility>

#include "rules/event.hpp"
#include "text/message.hpp"
#include "ui/play/sounds.hpp"

// What the game has said, laid out in rows.
namespace ark::ui {

// Messages of one input share a row while they fit on it.
class Log {
public:
    static constexpr std::size_t most_rows = 400;

    struct Piece {
        text::Message message;
        int times = 1;  // The same thing said again is only counted.
        ARK_FIELDS(Piece, message, times);

        std::string counter() const;  // " (x3)", or nothing.
    };
    struct Row {
        std::vector<Piece> pieces;
        int width = 0;
        bool continues = false;  // The rest of a paragraph that the row above broke off.
        ARK_FIELDS(Row, pieces, width, continues);

        std::string text() const;
    };

    // What no frame has carried yet.
    struct Unread {
        text::Messages messages;
        Events events;
        std::vector<Sound> sounds;
    };

    void add(text::Message message);
    void add(text::Messages messages);
    // Its rows, which no frame carries as news.
    void append(const Log& other);
    // For programs, and for the narrator, who also tells what messages leave out.
    void add_events(std::span<const Event> events);
    void add_sounds_of(std::span<const Event> events, ActorId hero) { add_sounds(events, hero, unread_.sounds); }
    // The fresh rows tell of a command of the player's own.
    void note_turn() { tells_of_turn_ = true; }
    // What follows belongs to another input. Until then, the last rows are fresh.
    void turn_page();
    void end_row() { row_is_open_ = false; }
    // The rows stay.
    Unread take_unread() { return std::exchange(unread_, {}); }
    void clear();
    // In place of its own. No frame carries them as news.
    void set_rows(std::deque<Row> rows);
    // In the full layout, rows keep their breaks. Into and out of a narrow one, they are laid out anew.
    void set_width(int width);

    bool tells_of_turn() const { return tells_of_turn_; }
    const std::deque<Row>& rows() const { return rows_; }  // Oldest first.
    int fresh_rows() const { return fresh_rows_; }         // Since the page was turned.

private:
    void lay_out(const text::Message& message);
    Row& new_row();
    bool repeats(const text::Message& message) const;

    Unread unread_;
    std::deque<Row> rows_;
    int fresh_rows_ = 0;
    bool row_is_open_ = false;
    bool tells_of_turn_ = false;
    int width_ = 80;
};

}  // namespace ark::ui
