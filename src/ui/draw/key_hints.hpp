#pragma once

#include "ui/draw/theme.hpp"
#include "ui/input.hpp"

// Telling the player which keys to press, or without keys what to type.
namespace ark::ui {

struct Session;

struct KeyHint {
    std::string key;
    std::string_view label;
};

// As hints and help write it.
std::string key_label(const Session& session, Key key);
// The key that stands for a one-word line, or else what to type. On a touch screen, its button.
std::string key_or_command(const Session& session, std::string_view line);

// For a one-word line of the map: its key and what it does, or without keys its spelling.
KeyHint hint_for(const Session& session, std::string_view line);

// In the bottom rows, as many as it takes.
void draw_notice(Buffer& buffer, const Session& session, std::string_view notice, Role role, int rows_beneath = 0);

// On the bottom row, as many as fit. One without a key is a line to type. A touch screen has buttons instead.
void draw_hints(Buffer& buffer, const Session& session, std::span<const KeyHint> hints);

}  // namespace ark::ui
