#include "terminal/terminal.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <utility>

#include "base/base64.hpp"
#include "base/lists.hpp"
#include "terminal/line_stream.hpp"
#include "terminal/signals.hpp"
#include "text/unicode.hpp"

namespace ark::terminal {
namespace {

constexpr std::string_view mark_pastes = "\x1b[?2004h";
constexpr std::string_view unmark_pastes = "\x1b[?2004l";
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";
constexpr std::string_view application_arrows_on = "\x1b[?1h";
constexpr std::string_view application_arrows_off = "\x1b[?1l";
constexpr std::string_view ask_for_cursor = "\x1b[6n";
constexpr ui::Duration answer_delay{500};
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

ui::ColourDepth terminal_colours(const TerminalOptions& options) {
    const int count = terminfo::Code{"setaf"} && terminfo::Code{"setab"} ? terminfo::number("colors") : 0;
    if (count < 8 || !options.wants_colour) return ui::ColourDepth::none;
    if (options.claims_true_colour || terminfo::flag("RGB") || terminfo::flag("Tc")) return ui::ColourDepth::rgb;
    return count == 256 ? ui::ColourDepth::full : ui::ColourDepth::basic;
}

// Terminals that bring their own terminfo are often met without it, as over ssh. They all follow xterm.
bool follows_xterm(std::string_view type) {
    constexpr auto families = std::to_array<std::string_view>(
        {"xterm", "kitty", "ghostty", "alacritty", "foot", "wezterm", "contour", "rio", "vte", "konsole", "tmux"});
    return contains(families, type.substr(0, type.find('-'))) || type.ends_with("-256color");
}

// The Linux console and real VT terminals, such as vt220, lack most of the symbols.
bool lacks_symbols(std::string_view type) {
    return type.starts_with("linux") || type.ends_with(".linux") ||
           (type.starts_with("vt") && type.find_first_of("0123456789") == 2);
}

// Takes `ESC [ 1 ; column R` out of the bytes, if it is there.
std::optional<int> take_cursor_report(std::string& bytes) {
    constexpr std::string_view start = "\x1b[1;";
    for (std::size_t at = bytes.find(start); at != std::string::npos; at = bytes.find(start, at + 1)) {
        const std::size_t digits = at + start.size();
        const std::size_t end = bytes.find_first_not_of("0123456789", digits);
        if (end == std::string::npos || bytes[end] != 'R') continue;
        const std::optional<int> column = number_in<int>(bytes.substr(digits, end - digits));
        bytes.erase(at, end + 1 - at);
        return column;
    }
    return std::nullopt;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(const TerminalOptions& options) {
    const bool is_known =
        terminfo::load(options.type) || (follows_xterm(options.type) && terminfo::load("xterm-256color"));
    if (!is_known || !terminfo::Code{"cup"} || !terminfo::Code{"clear"}) return nullptr;
    catch_terminal_signals();
    return std::unique_ptr<Terminal>{new Terminal(options)};
}

Terminal::Terminal(TerminalOptions options)
    : options_(std::move(options)), colours_(terminal_colours(options_)), painter_(colours_, options_.codeset) {
    reclaim();
    if (options_.is_east_asian && draws_ambiguous_wide()) text::set_ambiguous_width(AmbiguousWidth::wide);
}

// Only the terminal knows, so it is made to draw three such characters and asked where its cursor is.
// Without an answer they count as wide, which looks loose at worst.
bool Terminal::draws_ambiguous_wide() {
    using Clock = std::chrono::steady_clock;
    if (!options_.codeset.empty() && options_.codeset != "UTF-8") return true;
    constexpr std::string_view sample = "○─…";
    write_all(STDOUT_FILENO, terminfo::Code{"clear"}().append(sample).append(ask_for_cursor));
    for (const Clock::time_point deadline = Clock::now() + answer_delay; Clock::now() < deadline;) {
        const auto left = std::max(ui::Duration::zero(), std::chrono::ceil<ui::Duration>(deadline - Clock::now()));
        const Wake wake = wait_for_input(STDIN_FILENO, STDOUT_FILENO, left);
        if (wake == Wake::signal) continue;
        std::array<char, 256> bytes{};
        const ssize_t got = wake == Wake::input ? read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
        if (got <= 0) break;
        typed_ahead_.append(bytes.data(), static_cast<std::size_t>(got));
        if (const std::optional<int> column = take_cursor_report(typed_ahead_)) return *column > cells_of(sample) + 1;
    }
    return true;
}

bool Terminal::needs_ascii() const {
    return options_.codeset != "UTF-8" || lacks_symbols(options_.type) || text::width(U'─') > 1;
}

KeyDecoder Terminal::key_decoder() const {
    KeyDecoder decoder(options_, application_arrows_);
    decoder.feed(typed_ahead_);
    return decoder;
}

Terminal::~Terminal() { release(); }

void Terminal::release() {
    if (std::exchange(held_, false)) put_terminal_back();
}

void Terminal::reclaim() {
    if (!std::exchange(held_, true)) prepare_rescue();
    take_keys_raw();
    measure();
    write_all(STDOUT_FILENO,
              terminfo::Code{"smcup"}().append(mark_pastes).append(application_arrows_ ? application_arrows_on : ""));
    mouse_ = false;
}

void Terminal::measure() {
    winsize window{};
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
    size_ = is_known
                ? Size{std::min<int>(window.ws_col, most_screen_side), std::min<int>(window.ws_row, most_screen_side)}
                : ui::least_size;
    painter_.forget();
    rescue.codes.assign(has_mouse_ ? mouse_off : "")
        .append(unmark_pastes)
        .append(application_arrows_ ? application_arrows_off : "");
    rescue.codes += painter_.farewell(size_) + terminfo::Code{"rmcup"}();
}

void Terminal::report_mouse(bool wanted) {
    if (std::exchange(mouse_, wanted) != wanted && has_mouse_) unsent_ += wanted ? mouse_on : mouse_off;
}

void Terminal::copy_to_clipboard(std::string_view text) {
    if (terminfo::Code{"Ms"}) write_all(STDOUT_FILENO, "\x1b]52;c;" + to_base64(text, Base64::standard) + '\a');
}

void Terminal::paint(const ui::Buffer& buffer) {
    painter_.paint(buffer, unsent_);
    write_all(STDOUT_FILENO, unsent_);
    unsent_.clear();
}

}  // namespace ark::terminal
