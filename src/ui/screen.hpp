#pragma once

#include <functional>
#include <memory>
#include <span>

#include "rules/view/view.hpp"
#include "text/commands/request.hpp"
#include "ui/draw/buffer.hpp"
#include "ui/input.hpp"
#include "ui/page.hpp"

namespace ark::ui {

class Session;

// `refused` makes `ok` false, and the screen has said why. An `unknown` line is tried as one of those
// that work everywhere (see common_words.hpp), and is else not understood.
ARK_ENUM(Reply, done, refused, unknown)

// What a key or a click comes to: a line, the start of one to finish at the prompt, or nothing more.
struct Gesture {
    std::string line{};
    bool asks = false;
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
    // The buffer is at least least_size. Its bottom row is for key hints: the prompt covers it.
    virtual void draw(Buffer& buffer) const = 0;
    virtual std::optional<Page> page() const = 0;
    virtual std::vector<std::string> legal() const = 0;
    // The game that it shows, if that is not the session's run: a replay's.
    virtual std::optional<View> view() const { return std::nullopt; }
    virtual std::optional<std::uint64_t> hash() const { return std::nullopt; }

    // These two may move a selection or scroll, and change nothing else. `:` never comes here, and
    // Cyrillic letters have become the Latin ones on the same keys.
    virtual Gesture press(Key key) = 0;
    virtual Gesture click(input::Click /*click*/) { return {}; }

    // The commands that it adds to those that work everywhere.
    virtual std::span<const text::Word> words() const { return {}; }
    // With `game_too`, lines are also read as commands in the game that it shows.
    enum class Hearing : std::uint8_t { own_words, game_too };
    virtual Hearing hearing() const { return Hearing::own_words; }
    // The line that a typed number or letter stands for here.
    virtual std::optional<std::string> expand(std::string_view /*line*/) const { return std::nullopt; }
    // Never gets Skip or Unclear.
    virtual Reply handle(const text::Request& request) = 0;
    // `next` and `previous`. False if there is nothing to turn to.
    virtual bool turn(int /*pages*/) { return false; }
    // After every input, and after the screen above has closed.
    virtual void update() {}
    // How soon it wants a tick. Only asked in the terminal.
    virtual std::optional<Duration> deadline() const { return std::nullopt; }
    virtual void tick(Duration /*elapsed*/) {}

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

// The open screens. Changes wait until apply(), so no screen is destroyed while it runs.
class Stack {
public:
    bool empty() const { return screens_.empty(); }
    Screen& top() const { return *screens_.back(); }
    std::span<const std::unique_ptr<Screen>> screens() const { return screens_; }  // Bottom first.
    bool holds(std::string_view name) const;

    void push(std::unique_ptr<Screen> screen);
    void pop();
    // The answer is handed over once the screen is gone.
    template <class Answer>
    void pop(ReplyTo<Answer> reply_to, Answer answer) {
        pop();
        then([reply_to = std::move(reply_to), answer = std::move(answer)] { reply_to(answer); });
    }
    void clear();
    // Until a screen with one of these names is on top.
    void pop_to(std::vector<std::string_view> names);
    // Runs after the changes asked for so far, and may ask for more.
    void then(std::function<void()> work);

    // True if there was anything to do.
    bool apply();

private:
    std::vector<std::unique_ptr<Screen>> screens_;
    using Change = std::variant<std::unique_ptr<Screen>, std::function<void()>>;
    std::vector<Change> changes_;
};

}  // namespace ark::ui
