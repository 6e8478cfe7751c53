#pragma once

#include <map>
#include <memory>
#include <optional>

#include "ui/author/author_tools.hpp"
#include "ui/draw/map_display.hpp"
#include "ui/session/line_recorder.hpp"
#include "ui/session/preferences.hpp"
#include "ui/session/saved_games.hpp"
#include "ui/session/screen_stack.hpp"
#include "ui/session/viewport.hpp"

// The context through which screens reach the parts of the UI. Each part has one job, and this has none of its own
// beyond entering and leaving a game.
namespace ark::ui {

class Controller;
class RoomPlay;
class Seat;

inline constexpr std::size_t longest_hero_name = 120;  // In bytes.

// Give it a first screen with show_title(), play(), open() or its saves, then hand it to a Loop.
struct Session {
    Session(Platform& outside, saves::Store& store, Settings settings, const FrontEnd& front_end);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const Capabilities can;
    Platform& platform;
    Viewport viewport;
    Log log;
    Words words;
    Preferences preferences;
    LineRecorder recorder;
    SavedGames saves;
    AuthorTools author{*this};
    MapDisplay display;
    // By URL. They serve on if they cannot be stored.
    std::map<std::string, std::string> server_keys;
    std::unique_ptr<RoomPlay> room;          // Null in a solo game.
    std::unique_ptr<Controller> controller;  // Null outside a game.
    ScreenStack stack;                       // Last, so that screens go before what they use.

    // Closes every screen, and the game and the room if there are any.
    void leave_game();
    void show_title();
    // Opens the map for that seat. Any earlier game must have been left.
    void play(std::unique_ptr<Seat> seat);

    // The rest are short forms of what nearly every screen does.
    const Content& content() const;
    const text::Language& language() const { return words.language(); }
    // A message without arguments.
    const std::string& word(std::string_view key) const { return language().say(key); }
    // What the seat's hero knows; none outside a game.
    std::optional<View> view() const;

    void say(std::string text, text::Tone tone = text::Tone::plain) { log.add({std::move(text), tone}); }
    Reply refuse(std::string why);

    Reply open(std::unique_ptr<Screen> screen);
    template <class Kind, class... Args>
    Reply open(Args&&... args) {
        return open(std::make_unique<Kind>(*this, std::forward<Args>(args)...));
    }
    Reply close();
};

}  // namespace ark::ui
