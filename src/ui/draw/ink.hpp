#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/fields.hpp"

// Colours as a terminal takes them, and as they are mixed.
namespace ark::ui {

// What the terminal can show. `basic` uses colours 0 to 7, `full` 15 to 255, and `rgb` mixed inks as well.
ARK_ENUM(ColourDepth, none, basic, full, rgb)

// A terminal's colour number, or from first_mixed_ink on a 24-bit colour. Dark grey differs too much between
// terminals to be used, so its number stands for the terminal's own foreground or background.
using Ink = std::uint16_t;
inline constexpr Ink default_ink = 8;
inline constexpr Ink first_mixed_ink = 256;

// In sRGB, from 0 to 1. Light may be brighter than that.
struct Rgb {
    double red = 0;
    double green = 0;
    double blue = 0;

    constexpr bool operator==(const Rgb&) const = default;
    constexpr Rgb operator+(Rgb other) const { return {red + other.red, green + other.green, blue + other.blue}; }
    constexpr Rgb operator*(Rgb other) const { return {red * other.red, green * other.green, blue * other.blue}; }
    constexpr Rgb operator*(double factor) const { return {red * factor, green * factor, blue * factor}; }
    constexpr double peak() const { return std::max({red, green, blue}); }
    constexpr double mean() const { return (red + green + blue) / 3; }
};

constexpr Rgb grey_of(double level) { return {level, level, level}; }
constexpr Rgb mix(Rgb from, Rgb to, double share) { return from * (1 - share) + to * share; }
// The same hue, with no channel above `most`.
constexpr Rgb capped(Rgb colour, double most) {
    return colour.peak() > most ? colour * (most / colour.peak()) : colour;
}

// For inks from 15 on: terminals choose the others for themselves.
std::array<int, 3> channels_of(Ink ink);
Rgb rgb_of(Ink ink);

// There are 40 levels of each channel, closest together in the dark, so faint changes of light change no cell.
Ink mixed_ink(Rgb colour);
// The nearest of the 256 colours, and the nearest of their greys.
Ink numbered_ink(Rgb colour);
Ink grey_ink(double level);

// As WCAG defines it: 1 for equals, and 21 for black and white.
double contrast(Ink one, Ink other);

}  // namespace ark::ui
