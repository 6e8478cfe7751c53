#pragma once

#include <array>
#include <string>
#include <vector>

#include "terminal/screen/attributes.hpp"
#include "terminal/screen/charset.hpp"
#include "terminal/screen/colour_codes.hpp"
#include "terminal/screen/terminfo.hpp"
#include "ui/draw/buffer.hpp"

// Draws frames on a terminal with as few bytes as it can.
namespace ark::terminal {

// Turns frames into the bytes that change one into the next. Curses' own refresh would do, but it sends both
// colours at every change of either, and takes longer than a whole turn with its drawing.
class Painter {
public:
    // The terminal's type must be loaded.
    Painter(ui::ColourDepth colours, const std::string& codeset) : attributes_(colours), charset_(codeset) {}

    void paint(const ui::Buffer& buffer, std::string& out);
    // The screen cannot be trusted: the next frame is drawn whole.
    void forget() { shown_.clear(); }
    // Leaves plain text and a cursor, at the start of an empty last row.
    std::string farewell(Size size) const;

private:
    void start_afresh(const ui::Buffer& buffer);
    void paint_row(const ui::Buffer& buffer, int y);
    void write(const ui::Buffer& buffer, Point at);
    void move_to(Point at);
    void take_pen(ui::Style style, bool shows_ink);
    ui::Cell* shown_row(int y) { return &shown_[static_cast<std::size_t>(y) * size_.width]; }

    terminfo::Code move_{"cup"};
    terminfo::Code move_right_{"cuf"};
    ColourCodes inks_{"setaf", "38"};
    ColourCodes papers_{"setab", "48"};
    std::string step_left_ = terminfo::Code{"cub1"}();
    std::string erase_rest_ = terminfo::Code{"el"}();
    std::string plain_ = terminfo::Code{"sgr0"}();
    Attributes attributes_;
    Charset charset_;
    bool erases_in_colour_ = terminfo::flag("bce");
    bool last_cell_scrolls_ = terminfo::flag("am") && !terminfo::flag("xenl");

    std::string* out_ = nullptr;
    Size size_;
    std::vector<ui::Cell> shown_;
    ui::Style pen_;
    std::optional<Point> cursor_;  // None where terminals disagree on where it is.
    std::optional<bool> cursor_shown_;
};

}  // namespace ark::terminal
