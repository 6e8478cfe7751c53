#pragma once

#include <array>
#include <functional>
#include <map>

#include "base/utf8.hpp"
#include "support/catch.hpp"
#include "terminal/emulator.hpp"
#include "terminal/job.hpp"

template <>
struct Catch::StringMaker<ark::Point> {
    static std::string convert(ark::Point at) { return std::to_string(at.x) + ',' + std::to_string(at.y); }
};

namespace ark::test {

inline const std::vector<std::string> terminal_types{"xterm-256color", "tmux", "screen", "linux", "vt100"};

// A player's home folder, which lasts from one start of the game to the next.
class Home {
public:
    Home();
    Home(const Home&) = delete;
    Home& operator=(const Home&) = delete;
    ~Home();

    static constexpr std::string_view settings = ".config/arkanum/settings.toml";
    static constexpr std::string_view saves = ".local/share/arkanum";

    std::string path(std::string_view name) const { return folder_ + '/' + std::string{name}; }
    // Gives its path.
    std::string write(std::string_view name, std::string_view text) const;
    std::string read(std::string_view name) const;
    // By name, with their contents.
    std::map<std::string, std::string> files(std::string_view folder) const;

    // The objects that `--json` prints for these lines.
    std::vector<std::string> play(std::vector<std::string> options, std::string_view lines) const;
    // The one for the run that `--continue` would resume.
    std::string saved_run() const;

private:
    std::string folder_;
};

// The text of a number or a string in a JSON object; empty if it has no such member.
std::string member(std::string_view object, std::string_view name);

struct Launch {
    // Without any, the hero stands in the middle of an empty room.
    std::optional<std::vector<std::string>> options{};
    std::string term = "xterm-256color";
    Size size{80, 24};
    std::vector<std::string> environment{"LANG=C.UTF-8"};
    bool ignores_hangup = false;
    bool light_defaults = false;
    // Each character of ambiguous width then shows as a wide 口.
    AmbiguousWidth ambiguous = AmbiguousWidth::narrow;
    bool answers_questions = true;
};

// The real program in a terminal. Nothing here sleeps: each `await` returns as soon as its condition
// holds, and fails the test with a picture of the screen if it never does.
class Game {
public:
    explicit Game(const Home& home, const Launch& launch = {});

    Emulator& screen() { return screen_; }
    Job& job() { return job_; }
    const std::string& bytes() const { return bytes_; }
    // The lines that the game has taken, as `--record` writes them.
    std::vector<std::string> lines() const;

    void press(std::string_view bytes);
    void press(VTermKey key, VTermModifier modifier = VTERM_MOD_NONE) { press(screen_.key(key, modifier)); }
    void type_line(std::string_view line) { press(':' + std::string{line} + '\r'); }
    void resize(Size size);

    void await(std::string_view what, const std::function<bool()>& holds);
    Point await_text(std::string_view text);
    void await_gone(std::string_view text);
    void await_screen(const std::string& text);
    // The whole frame of that turn. Gives the hero's place, where the cursor is.
    Point await_turn(int turn);
    // A new run opens on a choice of talent. This waits for that, and then for the map without it.
    void put_off_talent();
    void await_prompt(std::string_view text);
    int await_exit();
    // As the shell left it: its modes, its screen, a cursor, and no marks or mouse reports.
    void check_restored();

private:
    void receive();

    const Home* home_;
    Launch launch_;
    Emulator screen_;
    Job job_;
    std::string bytes_;
    std::size_t shown_ = 0;  // Of those bytes.
};

}  // namespace ark::test
