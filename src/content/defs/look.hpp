#pragma once

#include <optional>

#include "base/fields.hpp"

// How a thing is drawn: its glyph and colour.
namespace ark {

// Named, so that each theme can choose what they look like.
ARK_ENUM(Colour, white, silver, grey, slate, red, crimson, orange, amber, yellow, sand, brown, lime, green, moss, teal,
         cyan, sky, blue, indigo, violet, pink)

// In content, a string of one character that is one cell wide.
struct Glyph {
    char32_t code = 0;
    bool operator==(const Glyph&) const = default;
};

struct Look {
    // An inlined struct's keys stand directly in the table of its owner.
    static constexpr bool inlined = true;
    Glyph glyph;                  // ASCII.
    std::optional<Glyph> symbol;  // For the Unicode glyph set.
    Colour colour = Colour::silver;
    ARK_FIELDS(Look, glyph, symbol, colour);
};

}  // namespace ark
