#include "ui/draw/legibility.hpp"

namespace ark::ui {

Ink legible_ink(const Theme& theme, Style style, double least) {
    constexpr int shades = 10;
    const Rgb extreme = grey_of(theme.is_pale() ? 0 : 1);
    Ink ink = style.ink;
    for (int shade = 1; shade <= shades && contrast(ink, style.paper) < least; ++shade)
        ink = theme.ink_for(mix(rgb_of(style.ink), extreme, static_cast<double>(shade) / shades));
    return ink;
}

Style standing_on(const Theme& theme, Style style, Ink ground, double least) {
    style.paper = ground;
    if (!theme.has_shades()) return style;
    const Rgb page = rgb_of(theme[Role::plain].paper);
    for (const double shadow : {0.25, 0.5, 0.7})
        if (contrast(style.ink, style.paper) < least) style.paper = theme.paper_for(mix(rgb_of(ground), page, shadow));
    style.ink = legible_ink(theme, style, least);
    return style;
}

}  // namespace ark::ui
