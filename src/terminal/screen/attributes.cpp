#include "terminal/screen/attributes.hpp"

#include <utility>

#include "terminal/screen/terminfo.hpp"

namespace ark::terminal {
namespace {

// The eight-colour themes leave blue unused on black, and cyan on white.
constexpr ui::Ink black = 0;
constexpr ui::Ink blue = 4;
constexpr ui::Ink cyan = 6;
constexpr ui::Ink white = 7;

// Of the 256 colours, 16 is black, 231 is white, and the rest from there run from dark grey to light. Mixed
// inks, which follow them, are only ever ground.
bool is_white_paper(ui::Ink paper) { return paper == white || (paper >= 231 && ui::rgb_of(paper).mean() >= 0.5); }
bool is_plain_paper(ui::Ink paper) {
    return paper == ui::default_ink || paper == black || paper == white || paper == 16 || paper >= 231;
}

void swap_colours(ui::Style& style) {
    const ui::Ink ink = style.ink == ui::default_ink ? white : style.ink;
    style.ink = style.paper == ui::default_ink ? black : style.paper;
    style.paper = ink;
    // Bold black is drawn as grey.
    if (style.ink == black) style.bold = false;
}

void dim_by_colour(ui::Style& style) {
    style.ink = is_white_paper(style.paper) ? cyan : blue;
    // Plain blue is too dark to read on black.
    style.bold = style.ink == blue;
}

void underline_by_colour(ui::Style& style) {
    // A coloured background has a meaning of its own, which must stay in view.
    if (!is_plain_paper(style.paper)) return swap_colours(style);
    style.paper = is_white_paper(style.paper) ? cyan : blue;
    if (style.ink == style.paper) style.ink = style.paper == cyan ? black : white;
}

Attributes::Attribute attribute(const char* name, int ncv_bit) {
    return {terminfo::Code{name}(), (terminfo::number("ncv") & ncv_bit) != 0};
}

}  // namespace

Attributes::Attributes(ui::ColourDepth colours)
    : bold(attribute("bold", 32)),
      dim(attribute("dim", 16)),
      reverse(attribute("rev", 4)),
      underline(attribute("smul", 2)),
      colours_(colours) {}

ui::Style Attributes::fitted(ui::Style style) const {
    if (colours_ == ui::ColourDepth::none) return style;
    const auto in_colour = [&] { return style.ink != ui::default_ink || style.paper != ui::default_ink; };
    if (style.dim && !dim.shows(in_colour())) {
        style.dim = false;
        dim_by_colour(style);
    }
    if (style.underline && !underline.shows(in_colour())) {
        style.underline = false;
        underline_by_colour(style);
    }
    if (style.reverse && !reverse.shows(in_colour())) {
        style.reverse = false;
        swap_colours(style);
    }
    if (!bold.shows(in_colour())) style.bold = false;
    return style;
}

}  // namespace ark::terminal
