#pragma once

#include <functional>
#include <memory>
#include <span>

#include "rules/view/view.hpp"
#include "text/commands/request.hpp"
#include "ui/draw/buffer.hpp"
#include "ui/input.hpp"
#include "ui/page.hpp"
#include "ui/touch/touch_button.hpp"

// What every screen is: it draws itself, maps keys and clicks to lines, and handles the requests that lines make.
namespace ark::ui {

struct Session;

// What came of a request.
enum class Reply : std::uint8_t {
    done,
    unrecorded,  // Done, but left out of `--record`, whose lines must also work in a pipe.
    submitted,   // A command has gone to the seat, whose answer makes it done or refused.
    refused,     // The screen has said why.
    unknown,     // It is tried as one of the commands that work everywhere, and is else not understood.
};

// What a key or a click comes to: a line, the start of one to finish at the prompt, or nothing more.
struct MappedLine {
    std::string line{};
    bool opens_prompt = false;
};

class Screen {
public:
    explicit Screen(Session& session) : session_(&session) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::string_view name() const = 0;  // As JSON lists it.
    // The screen beneath is drawn first.
    virtual bool see_through() const { return false; }
    // The buffer is at least least_narrow_size. Its bottom row is for key hints: the prompt covers it.
    virtual void draw(Buffer& buffer) const = 0;
    virtual std::optional<Page> page() const = 0;
    virtual std::vector<std::string> legal() const = 0;
    // The game that it shows, if that is not the seat's: a replay's.
    virtual std::optional<View> view() const { return std::nullopt; }
    virtual std::optional<std::uint64_t> hash() const { return std::nullopt; }

    // These two may move a selection or scroll, and change nothing else. `:` never comes here, and
    // Cyrillic letters have become the Latin ones on the same keys.
    virtual MappedLine press(Key key) = 0;
    virtual MappedLine click(input::Click /*click*/) { return {}; }
    // Likewise. True if it now looks different.
    virtual bool hover(std::optional<Point> /*at*/) { return false; }

    // For a touch screen: at most most_buttons.
    virtual TouchButtons buttons() const { return {}; }
    // Whether the keys of the eight directions move something.
    virtual bool takes_directions() const { return false; }
    // Whether page() may be shown in place of what it draws.
    virtual bool page_tells_all() const { return false; }

    // The commands that it adds to those that work everywhere.
    virtual std::span<const text::Word> commands() const { return {}; }
    // Whether lines are also read as commands in the game that it shows.
    virtual bool takes_game_commands() const { return false; }
    // The line that a typed number or letter stands for here.
    virtual std::optional<std::string> expand(std::string_view /*line*/) const { return std::nullopt; }
    // Never gets Skip or Unclear.
    virtual Reply handle(const text::Request& request) = 0;
    // `next` and `previous`. False if there is nothing to turn to.
    virtual bool turn_pages(int /*pages*/) { return false; }
    // After every input, and after the screen above has closed.
    virtual void update() {}
    // Where there are keys: the start of a line that it wants typed now. Each is given once.
    virtual std::optional<std::string> take_line_start() { return std::nullopt; }
    // It has come to the top because of this line.
    virtual void came_up_after(std::string_view /*line*/) {}
    // How soon it wants a tick. Only asked where there are timers.
    virtual std::optional<Duration> deadline() const { return std::nullopt; }
    virtual void tick(Duration /*elapsed*/) {}
    // Whether it has a request under way. Where there are no timers, the line that led to it has no frame until it
    // ends.
    virtual bool awaits_network() const { return false; }
    // The network may have its answer. `refused` is for that line.
    virtual Reply hear_network() { return Reply::done; }

protected:
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }

private:
    Session* session_;
};

// The request, if it is this word.
inline const text::request::Screen* said(const text::Request& request, std::string_view id) {
    const auto* word = std::get_if<text::request::Screen>(&request);
    return word != nullptr && word->id == id ? word : nullptr;
}

// Where a screen leaves its typed answer: `stack.pop(reply_to_, true)`.
template <class Answer>
using ReplyTo = std::function<void(Answer)>;

}  // namespace ark::ui
