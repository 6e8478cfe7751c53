#pragma once

#include <string>

#include "ui/draw/buffer.hpp"

// Bold, dim, reverse and underline carry meaning: memory is dim, and wares and friends are underlined. Some
// terminals lack one, or cannot show it together with colour (terminfo's `ncv`). There a colour stands in for it.
namespace ark::terminal {

class Attributes {
public:
    struct Attribute {
        std::string code;  // Empty if the terminal has none.
        bool clashes_with_colour = false;

        bool shows(bool in_colour) const { return !code.empty() && !(in_colour && clashes_with_colour); }
    };

    // The terminal's type must be loaded.
    explicit Attributes(ui::ColourDepth colours);

    // A style that this terminal can show, and that differs from those without the same attributes.
    ui::Style fitted(ui::Style style) const;

    Attribute bold;
    Attribute dim;
    Attribute reverse;
    Attribute underline;

private:
    ui::ColourDepth colours_;
};

}  // namespace ark::terminal
