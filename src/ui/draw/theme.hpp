#pragma once

#include <array>

#include "content/defs/look.hpp"
#include "text/message.hpp"
#include "ui/draw/buffer.hpp"
#include "ui/session/settings.hpp"

// The colours, attributes and signs that screens are drawn with.
namespace ark::ui {

// What a piece of a screen is for. `threat` marks announced cells, and `aim` those that a player's aim covers.
ARK_ENUM(Role, plain, quiet, faint, title, key, border, selected, good, bad, danger, loot, story, health_bar, mana_bar,
         low_bar, foe_bar, friend_bar, empty_bar, hero, threat, aim, cursor)

// How brightly a cell of the map is shown.
ARK_ENUM(Light, near, far, remembered)

// The characters that screens are drawn with.
struct Signs {
    char32_t across, down, top_left, top_right, bottom_left, bottom_right, more_above, more_below, pointer, threat,
        last_seen;
};

// Turns named colours and roles into what this terminal can show.
class Theme {
public:
    Theme(ThemeName name, ColourDepth depth, GlyphSet glyphs);

    Style operator[](Role role) const { return roles_[static_cast<std::size_t>(role)]; }
    Style operator[](text::Tone tone) const;
    Style operator[](Colour colour) const { return lit(colour, Light::near); }
    Style lit(Colour colour, Light light) const { return inks_[index(light)][index(colour)]; }
    // The same ink on a faint background of that colour, where there are colours enough.
    Style tinted(Style style, Colour colour) const {
        style.paper = tints_[index(colour)];
        return style;
    }

    ColourDepth depth() const { return depth_; }
    bool is_pale() const { return pale_; }
    // Whether there are colours enough to show light. The next three are only for such a theme.
    bool has_shades() const { return depth_ >= ColourDepth::full; }
    // At its brightest, on a white page too.
    Rgb hue(Colour colour) const { return hues_[index(colour)]; }
    Ink ink_for(Rgb colour) const { return depth_ == ColourDepth::rgb ? mixed_ink(colour) : numbered_ink(colour); }
    // The 256 colours have no hues dark enough for a background.
    Ink paper_for(Rgb colour) const { return depth_ == ColourDepth::rgb ? mixed_ink(colour) : grey_ink(colour.mean()); }
    // Whether walls show what they are built of, in place of their glyph.
    bool has_textures() const { return unicode_ && depth_ == ColourDepth::rgb; }

    // Of eight colours, bold ones are brighter, and on a white page that washes out black and green.
    bool bears_bold(Ink ink) const;
    // For a wide, empty stretch that is out of sight, in a theme without shades.
    Style backdrop() const { return backdrop_; }

    char32_t glyph(const Look& look) const { return unicode_ && look.symbol ? look.symbol->code : look.glyph.code; }
    const Signs& signs() const;
    bool is_unicode() const { return unicode_; }

private:
    template <class Enum>
    static constexpr std::size_t index(Enum value) {
        return static_cast<std::size_t>(value);
    }
    template <class T>
    using Swatch = std::array<T, names_of<Colour>.size()>;

    void set(Role role, Style style) { roles_[index(role)] = style; }
    void mix_shades(ThemeName name);
    void pick_basic(ThemeName name);
    void pick_attributes();

    std::array<Style, names_of<Role>.size()> roles_{};
    std::array<Swatch<Style>, names_of<Light>.size()> inks_{};
    Swatch<Ink> tints_{};
    Swatch<Rgb> hues_{};
    Style backdrop_{.dim = true};
    ColourDepth depth_;
    bool unicode_;
    bool pale_ = false;
};

}  // namespace ark::ui
