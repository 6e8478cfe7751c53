#pragma once

#include "ui/draw/theme.hpp"

// Keeps what matters readable on ground of any colour, in any light.
namespace ark::ui {

// The least contrast of a glyph with its background.
inline constexpr double creature_contrast = 7;
inline constexpr double item_contrast = 4.5;
inline constexpr double feature_contrast = 3;

// The style's ink, made brighter (on a white page, darker) until it has that contrast. For a theme that has shades.
Ink legible_ink(const Theme& theme, Style style, double least);

// The style on ground of that colour, with at least that contrast. The ground gives way first, as if in the
// thing's shadow, since a glyph's colour tells what it is.
Style standing_on(const Theme& theme, Style style, Ink ground, double least);

}  // namespace ark::ui
