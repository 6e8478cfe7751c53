#pragma once

#include "ui/draw/buffer.hpp"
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
// The key that stands for a one-word line, or else what to type.
std::string key_or_command(const Session& session, std::string_view line);

// For a one-word line of the map: its key and what it does, or without keys its spelling.
KeyHint hint_for(const Session& session, std::string_view line);

// On the bottom row, as many as fit. One without a key is a line to type.
void draw_hints(Buffer& buffer, const Session& session, std::span<const KeyHint> hints);

}  // namespace ark::ui
