#pragma once

#include <string>

#include "ui/draw/buffer.hpp"

// What a front end (the terminal, a pipe, a browser) tells the UI about itself.
namespace ark::ui {

// Screens ask for these one by one, so a front end may have any set.
struct Capabilities {
    bool keys = false;       // Keys and clicks come. Hints and menu entries show keys, not words and numbers.
    bool timers = false;     // Things happen between inputs: animations, the steps of an auto action, replays.
    bool selection = false;  // A menu has a selected entry, and shows that one's details.
    bool cells = false;      // Frames are drawn as cells.
    bool styles = false;     // Cells have colours and attributes, and may hold more than ASCII.
    bool repaints = false;   // A frame replaces the last one, instead of following it in a transcript.
    bool narration = false;  // Frames are read aloud, so they leave out pictures.
    bool events = false;     // Frames carry the events behind their messages.
    bool brevity = false;    // An auto action tells only what matters.
    bool guidance = false;   // The game speaks unasked: tips, the list of talents, a question before quitting.
    bool leaving = true;     // It can leave its game, and has saves and replays. A seat on a server has only its game.
    bool tiles = false;      // A cell of the map is one square glyph, two cells wide: see Buffer::put_tile.
    bool touch = false;      // Fingers come, not keys: buttons take the place of hints. It needs `keys` too.
    bool sounds = false;     // Frames carry sounds, and the settings have a switch for them.
    bool pictures = false;   // It shows a dialogue's portrait, so the page leaves out its caption.
    bool panels = false;     // It shows a page that tells all by itself, over cells that leave that screen out.
    bool quick_start = false;  // A tutorial begins as soon as it is chosen.
    bool listening = true;     // It can open a port, and so host a room itself.
    bool closing = true;       // The program can end, so menus offer to quit.

    constexpr bool is_for_person() const { return cells || narration; }
};

// The front ends of the command line.
ARK_ENUM(Mode, terminal, plain, json, narrate)

constexpr Capabilities capabilities_of(Mode mode) {
    switch (mode) {
        case Mode::plain: return {.cells = true};
        case Mode::json: return {.events = true};
        case Mode::narrate: return {.narration = true, .events = true, .brevity = true};
        case Mode::terminal: break;
    }
    return {.keys = true,
            .timers = true,
            .selection = true,
            .cells = true,
            .styles = true,
            .repaints = true,
            .brevity = true,
            .guidance = true};
}

constexpr Capabilities capabilities_of_browser(bool touch) {
    Capabilities can = capabilities_of(Mode::terminal);
    can.tiles = can.sounds = can.pictures = can.panels = can.quick_start = true;
    can.events = true;
    can.listening = can.closing = false;
    can.touch = touch;
    return can;
}

struct FrontEnd {
    Capabilities can;
    std::string language = "en";
    ColourDepth colours = ColourDepth::none;
    bool ascii_only = false;  // Whatever the settings say.
    Size size = least_size;   // At the start; later sizes come as input.
    std::string server{};     // In place of the settings' one, until the player names another.
};

}  // namespace ark::ui
