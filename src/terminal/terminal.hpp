#pragma once

#include <memory>
#include <string>

#include "terminal/painter.hpp"

// Takes over the terminal for the full-screen game, and hands it back.
namespace ark::terminal {

// The terminal on stdin and stdout. It is put back as it was found when this ends, and also if the program crashes.
class Terminal {
public:
    // Null if ncurses does not know the type, or such a terminal cannot move its cursor.
    static std::unique_ptr<Terminal> open(const std::string& type, bool wants_colour);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    ui::ColourDepth colours() const { return colours_; }
    Size size() const { return size_; }

    void paint(const ui::Buffer& buffer);
    // From the next paint on.
    void report_mouse(bool wanted);

    // Hands the terminal to the shell.
    void release();
    // Takes it again, whatever happened to it meanwhile. The next paint draws everything.
    void reclaim();
    // Asks the window for its size. The next paint draws everything.
    void measure();

private:
    explicit Terminal(ui::ColourDepth colours);

    ui::ColourDepth colours_;
    Painter painter_;
    Size size_;
    std::string unsent_;
    bool has_mouse_ = static_cast<bool>(terminfo::Code{"kmous"});
    bool held_ = false;
    bool mouse_ = false;
};

}  // namespace ark::terminal
