#pragma once

#include <memory>
#include <string>

#include "terminal/keys/key_decoder.hpp"
#include "terminal/screen/painter.hpp"

// Takes over the terminal for the full-screen game, and hands it back.
namespace ark::terminal {

// The terminal on stdin and stdout. It is put back as it was found when this ends, and also if the program crashes.
class Terminal {
public:
    // Null if ncurses does not know the type, or such a terminal cannot move its cursor.
    static std::unique_ptr<Terminal> open(const TerminalOptions& options);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    ui::ColourDepth colours() const { return colours_; }
    Size size() const { return size_; }
    // Whether symbols and box lines would be missing or too wide.
    bool needs_ascii() const;
    // For this terminal, and fed with whatever was typed while it was being opened.
    KeyDecoder key_decoder() const;

    void paint(const ui::Buffer& buffer);
    // With the next paint.
    void ring() { unsent_ += terminfo::Code{"bel"}(); }
    // From the next paint on.
    void report_mouse(bool wanted);

    // At once, where the terminal has a code for it and allows it.
    static void copy_to_clipboard(std::string_view text);

    // Hands the terminal to the shell.
    void release();
    // Takes it again, whatever happened to it meanwhile. The next paint draws everything.
    void reclaim();
    // Asks the window for its size. The next paint draws everything.
    void measure();

private:
    explicit Terminal(TerminalOptions options);

    bool draws_ambiguous_wide();

    TerminalOptions options_;
    ui::ColourDepth colours_;
    Painter painter_;
    Size size_;
    std::string unsent_;
    bool has_mouse_ = static_cast<bool>(terminfo::Code{"kmous"});
    // PuTTY has no codes for shifted arrows, but sends those of the other cursor mode.
    bool application_arrows_ = terminfo::Code{"kri"}() == "\x1b[A";
    std::string typed_ahead_;
    bool held_ = false;
    bool mouse_ = false;
};

}  // namespace ark::terminal
