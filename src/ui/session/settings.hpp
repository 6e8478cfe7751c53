#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"

// The player's settings, as the settings file names them.
namespace ark::ui {

ARK_ENUM(ThemeName, dark, light, colour_blind, monochrome)
ARK_ENUM(GlyphSet, unicode, ascii)
// Whether to use 24-bit colour. `auto` goes by what the terminal says of itself.
ARK_ENUM(TrueColour, auto_, on, off)
// Which Bulgarian layout Cyrillic letters are taken to come from.
ARK_ENUM(Keyboard, phonetic, bds, phonetic_bds)

// A key (see key_name) and the line that it stands for on the map; an empty line frees the key.
struct Binding {
    std::string key;
    std::string line;
    ARK_FIELDS(Binding, key, line);
};

struct Settings {
    std::string language;  // Empty until the player has chosen one.
    ThemeName theme = ThemeName::dark;
    TrueColour true_colour = TrueColour::auto_;
    GlyphSet glyphs = GlyphSet::unicode;
    Keyboard keyboard = Keyboard::phonetic;
    bool square_cells = true;
    bool animation = true;
    bool sound = true;
    bool mouse = true;
    bool auto_pickup = true;
    bool hints = true;
    std::string server;         // The URL of a game server; empty until the player has named one.
    std::string site;           // The URL that links begin with, if not the server's.
    std::vector<Binding> keys;  // Only what differs from the defaults.
    std::vector<std::string> hints_seen;
    ARK_FIELDS(Settings, language, theme, true_colour, glyphs, keyboard, square_cells, animation, sound, mouse,
               auto_pickup, hints, server, site, keys, hints_seen);
};

}  // namespace ark::ui
