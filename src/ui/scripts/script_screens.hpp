#pragma once

#include "ui/screen.hpp"

// The screens that mirror what a script asks: `prompt` beside the map, and `canvas` for a script's own screen.
namespace ark::ui {

// The seat's hero must have a prompt.
std::unique_ptr<Screen> screen_for_prompt(Session& session);
std::unique_ptr<Screen> canvas_screen(Session& session);

// Whether a typed answer's words are meant for a screen of that name.
constexpr bool takes_answers(std::string_view screen) {
    return screen == "dialogue" || screen == "prompt" || screen == "canvas";
}

// For replays and spectators: the script's screen that the view's hero is at, if any, in place of the map.
void draw_watched_canvas(Buffer& buffer, const Session& session, const View& view, Rect area);

}  // namespace ark::ui
