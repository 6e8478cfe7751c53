#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui/cells.hpp"

struct screen;

namespace ark::io {

// The terminal on stdin and stdout, through ncurses. It is put back as it was found when this ends,
// and also if the program crashes.
class Terminal {
public:
    // Null if terminfo does not know the type, or such a terminal cannot move its cursor.
    static std::unique_ptr<Terminal> open(const std::string& type, bool wants_colour);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    ui::ColourDepth colours() const { return colours_; }
    Size size() const { return size_; }

    void paint(const ui::Buffer& buffer);
    void report_mouse(bool wanted);

    // Hands the terminal to the shell.
    void release();
    // Takes it again, whatever happened to it meanwhile. The next paint draws everything.
    void reclaim();
    // Asks the window for its size. The next paint draws everything.
    void measure();

private:
    Terminal(screen* curses, bool wants_colour);
    void paint_row(const ui::Buffer& buffer, int y);

    screen* curses_;
    ui::ColourDepth colours_ = ui::ColourDepth::none;
    Size size_;
    std::vector<ui::Cell> shown_;  // Empty when the screen cannot be trusted.
    bool held_ = false;
    bool mouse_ = false;
};

}  // namespace ark::io
