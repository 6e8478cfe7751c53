#include "terminal/terminal.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "terminal/line_stream.hpp"
#include "terminal/signals.hpp"

namespace ark::terminal {
namespace {

constexpr std::string_view mark_pastes = "\x1b[?2004h";
constexpr std::string_view unmark_pastes = "\x1b[?2004l";
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";
constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
// A window that claims more is drawn in its corner.
constexpr int most_screen_side = 1000;

// All that it takes to put the terminal back, made ready beforehand for the sake of a crash handler.
struct Rescue {
    termios modes{};
    std::string codes;
    std::array<struct sigaction, crash_signals.size()> earlier{};
} rescue;

void put_terminal_back() {
    write_all(STDOUT_FILENO, rescue.codes);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
    for (std::size_t i = 0; i < crash_signals.size(); ++i) sigaction(crash_signals[i], &rescue.earlier[i], nullptr);
}

void prepare_rescue() {
    tcgetattr(STDIN_FILENO, &rescue.modes);
    struct sigaction action{};
    action.sa_handler = [](int number) {
        put_terminal_back();
        (void)std::raise(number);
    };
    for (std::size_t i = 0; i < crash_signals.size(); ++i) sigaction(crash_signals[i], &action, &rescue.earlier[i]);
}

// Keys come at once and unseen. Ctrl-C and Ctrl-Z stay signals; Ctrl-S must not freeze the screen.
void take_keys_raw() {
    termios modes = rescue.modes;
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON | ICRNL | ISTRIP);
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ECHONL | IEXTEN);
    modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

ui::ColourDepth terminal_colours() {
    const int count = terminfo::Code{"setaf"} && terminfo::Code{"setab"} ? terminfo::number("colors") : 0;
    if (count < 8) return ui::ColourDepth::none;
    // With more, the numbers past 7 are red, green and blue values.
    return count == 256 ? ui::ColourDepth::full : ui::ColourDepth::basic;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(const std::string& type, bool wants_colour) {
    if (!terminfo::load(type) || !terminfo::Code{"cup"} || !terminfo::Code{"clear"}) return nullptr;
    catch_terminal_signals();
    return std::unique_ptr<Terminal>{new Terminal(wants_colour ? terminal_colours() : ui::ColourDepth::none)};
}

Terminal::Terminal(ui::ColourDepth colours) : colours_(colours), painter_(colours) { reclaim(); }

Terminal::~Terminal() { release(); }

void Terminal::release() {
    if (std::exchange(held_, false)) put_terminal_back();
}

void Terminal::reclaim() {
    if (!std::exchange(held_, true)) prepare_rescue();
    take_keys_raw();
    measure();
    write_all(STDOUT_FILENO, terminfo::Code{"smcup"}().append(mark_pastes));
    mouse_ = false;
}

void Terminal::measure() {
    winsize window{};
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
    size_ = is_known
                ? Size{std::min<int>(window.ws_col, most_screen_side), std::min<int>(window.ws_row, most_screen_side)}
                : ui::least_size;
    painter_.forget();
    rescue.codes.assign(has_mouse_ ? mouse_off : "").append(unmark_pastes);
    rescue.codes += painter_.farewell(size_) + terminfo::Code{"rmcup"}();
}

void Terminal::report_mouse(bool wanted) {
    if (std::exchange(mouse_, wanted) != wanted && has_mouse_) unsent_ += wanted ? mouse_on : mouse_off;
}

void Terminal::paint(const ui::Buffer& buffer) {
    painter_.paint(buffer, unsent_);
    write_all(STDOUT_FILENO, unsent_);
    unsent_.clear();
}

}  // namespace ark::terminal
