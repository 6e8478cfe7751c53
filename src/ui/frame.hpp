#pragma once

#include <span>

#include "rules/view/view.hpp"
#include "ui/draw/buffer.hpp"
#include "ui/page.hpp"
#include "ui/session/log.hpp"
#include "ui/touch/touch_button.hpp"

// Everything there is to show at one moment, for a front end to pick from.
namespace ark::ui {

struct Session;

// Valid until the loop is fed again. Asking it for anything, however often, changes nothing.
class Frame {
public:
    struct Occasion {
        bool ok = true;
        bool is_push = false;
        bool rings = false;
    };

    Frame(const Session& session, Buffer& buffer, Log::Unread news, Occasion occasion)
        : session_(&session), buffer_(&buffer), news_(std::move(news)), occasion_(occasion) {}

    // Draws the screens at the window's size. Below least_narrow_size, draws a notice instead.
    const Buffer& cells() const;

    // The last frame, after `quit`, has no screens and says goodbye.
    bool is_last() const;
    std::vector<std::string_view> screens() const;  // Bottom first.
    // These four are about the time since the frame before. Events are only collected where they are wanted.
    bool ok() const { return occasion_.ok; }
    std::span<const text::Message> messages() const { return news_.messages; }
    std::span<const Event> events() const { return news_.events; }
    std::span<const Sound> sounds() const { return news_.sounds; }  // None if the setting is off.
    // In a room: it answers no line, but shows what others have brought about.
    bool is_push() const { return occasion_.is_push; }
    // The world waits for the player, who may not be looking.
    bool rings() const { return occasion_.rings; }
    // Whether the last line led to a command of the seat's hero.
    bool follows_turn() const;

    std::optional<View> view() const;  // Of the game being played or watched.
    // What the map shows, which for a hero who is down is what a friend sees.
    std::optional<View> scene() const;
    bool looks_on() const;  // The scene is not that of the player's own hero.
    std::optional<std::uint64_t> hash() const;
    std::vector<std::string> legal() const;
    // The top screen in words; none for the map and the battle, which the narrator tells.
    std::optional<Page> page() const;
    // That page may be shown in place of the cells, together with messages().
    bool page_tells_all() const;
    // For a touch screen: a few buttons for what fits the moment, and whether a pad of eight directions has a use.
    TouchButtons buttons() const;
    bool takes_directions() const;
    const Session& session() const { return *session_; }

private:
    const Session* session_;
    Buffer* buffer_;
    Log::Unread news_;
    Occasion occasion_;
};

// The game that the screens show: a replay's, or else the seat's.
std::optional<View> shown_view(const Session& session);
// There is a seat, and no replay is on the screen.
bool shows_own_game(const Session& session);

// A page as narration reads it: the title, the paragraphs, then the choices with their numbers.
std::vector<std::string> read_aloud(const Session& session, const Page& page);

}  // namespace ark::ui
