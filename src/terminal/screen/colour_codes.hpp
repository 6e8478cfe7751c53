#pragma once

#include <array>
#include <string>
#include <string_view>

#include "terminal/screen/terminfo.hpp"
#include "ui/draw/ink.hpp"

// The codes that set colours.
namespace ark::terminal {

// Of either the foreground or the background. The terminal's type must be loaded.
class ColourCodes {
public:
    // `parameter` begins ECMA-48's code for it, which serves for the colours that terminfo has no code for.
    ColourCodes(const char* capability, std::string_view parameter) : set_(capability), parameter_(parameter) {}

    // It lasts until the next call.
    std::string_view operator[](ui::Ink ink);

private:
    terminfo::Code set_;
    std::string_view parameter_;
    // With more colours than that, terminfo takes the numbers past 7 for red, green and blue values.
    bool has_256_ = terminfo::number("colors") == 256;
    std::array<std::string, ui::first_mixed_ink> numbered_;  // Each made when it is first needed.
    std::string mixed_;
};

// Appends a code for a colour or an attribute. If what `out` holds from `start` on ends in another, and both are
// ECMA-48's, they become one.
void append_rendition(std::string& out, std::size_t start, std::string_view code);

}  // namespace ark::terminal
