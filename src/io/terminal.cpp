#include "io/terminal.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cwchar>

#include "io/line_stream.hpp"
#include "io/signals.hpp"

// Otherwise it turns everyday names such as `erase` and `move` into macros.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace ark::io {
namespace {

constexpr std::string_view mark_pastes = "\x1b[?2004h";
constexpr std::string_view unmark_pastes = "\x1b[?2004l";
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";
constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
// A window that claims more is drawn in its corner.
constexpr int most_screen_side = 1000;

// All that a crash handler needs, made ready beforehand.
struct Rescue {
    termios modes{};
    std::string codes;
    std::array<struct sigaction, crash_signals.size()> earlier{};
} rescue;

void restore_crash_handlers() {
    for (std::size_t i = 0; i < crash_signals.size(); ++i) sigaction(crash_signals[i], &rescue.earlier[i], nullptr);
}

void rescue_terminal(int number) {
    write_all(STDOUT_FILENO, rescue.codes);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
    restore_crash_handlers();
    std::raise(number);
}

void prepare_rescue() {
    rescue.codes.assign(mouse_off).append(unmark_pastes);
    for (const char* name : {"sgr0", "cnorm", "rmcup"}) {
        const char* found = tigetstr(name);
        const std::string_view code = found != nullptr ? found : "";
        rescue.codes += code.substr(0, code.find("$<"));  // Less its padding.
    }
    struct sigaction action{};
    action.sa_handler = rescue_terminal;
    for (std::size_t i = 0; i < crash_signals.size(); ++i) sigaction(crash_signals[i], &action, &rescue.earlier[i]);
}

// Keys come at once and unseen. Ctrl-C and Ctrl-Z stay signals; Ctrl-S must not freeze the screen.
void take_keys_raw() {
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    modes.c_lflag &= ~static_cast<tcflag_t>(IEXTEN);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

attr_t attributes_of(ui::Style style) {
    return (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0) |
           (style.underline ? A_UNDERLINE : 0);
}

int pair_of(ui::Style style) {
    if (style.ink == ui::default_ink && style.paper == ui::default_ink) return 0;
    const auto number = [](ui::Ink ink) { return ink == ui::default_ink ? -1 : int{ink}; };
    return std::max(0, alloc_pair(number(style.ink), number(style.paper)));
}

using Cluster = std::array<wchar_t, CCHARW_MAX + 1>;

// Empty if the C library gives it another width than the buffer did: that would shift the rest of the row.
Cluster cluster_of(std::u32string_view characters, int cells) {
    Cluster cluster{};
    const auto base = static_cast<wchar_t>(characters.front());
    if ((base < 0x7f ? 1 : wcwidth(base)) != cells) return cluster;
    std::size_t length = 0;
    cluster[length++] = base;
    for (const char32_t mark : characters.substr(1))
        if (length < CCHARW_MAX && wcwidth(static_cast<wchar_t>(mark)) == 0)
            cluster[length++] = static_cast<wchar_t>(mark);
    return cluster;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(const std::string& type, bool wants_colour) {
    // The game writes UTF-8 whatever the locale, which may not even be installed.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
    // First, or ncurses would install handlers that do their work inside the signal.
    catch_terminal_signals();
    tcgetattr(STDIN_FILENO, &rescue.modes);
    use_env(false);
    use_tioctl(true);
    SCREEN* curses = type.empty() ? nullptr : newterm(type.c_str(), stdout, stdin);
    if (curses == nullptr) return nullptr;
    std::unique_ptr<Terminal> terminal{new Terminal(curses, wants_colour)};
    return tigetstr("cup") != nullptr ? std::move(terminal) : nullptr;
}

Terminal::Terminal(screen* curses, bool wants_colour) : curses_(curses), held_(true) {
    prepare_rescue();
    take_keys_raw();
    if (wants_colour && has_colors() && start_color() == OK && use_default_colors() == OK && COLORS >= 8)
        colours_ = COLORS == 256 ? ui::ColourDepth::full : ui::ColourDepth::basic;
    measure();
}

Terminal::~Terminal() {
    release();
    restore_crash_handlers();
    delscreen(curses_);
}

void Terminal::release() {
    if (!std::exchange(held_, false)) return;
    report_mouse(false);
    if (tigetstr("cup") != nullptr) write_all(STDOUT_FILENO, unmark_pastes);
    endwin();
}

void Terminal::reclaim() {
    held_ = true;
    mouse_ = false;
    reset_prog_mode();
    measure();
}

void Terminal::measure() {
    winsize window{};
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
    size_ = is_known
                ? Size{std::min<int>(window.ws_col, most_screen_side), std::min<int>(window.ws_row, most_screen_side)}
                : ui::least_size;
    resize_term(size_.height, size_.width);
    shown_.clear();
}

void Terminal::report_mouse(bool wanted) {
    if (std::exchange(mouse_, wanted) != wanted && tigetstr("kmous") != nullptr)
        write_all(STDOUT_FILENO, wanted ? mouse_on : mouse_off);
}

void Terminal::paint(const ui::Buffer& buffer) {
    const Size size = buffer.size();
    const bool afresh = shown_.size() != static_cast<std::size_t>(size.width) * size.height;
    if (afresh) {
        write_all(STDOUT_FILENO, mark_pastes);
        wclear(stdscr);
        shown_.resize(static_cast<std::size_t>(size.width) * size.height);
    }

    // A cluster's number means nothing from one frame to the next.
    const auto is_same = [](const ui::Cell& a, const ui::Cell& b) {
        return a == b && a.glyph < ui::Cell::first_cluster;
    };
    for (int y = 0; y < size.height; ++y) {
        const auto row = buffer.row(y);
        const auto shown = shown_.begin() + static_cast<std::ptrdiff_t>(y) * size.width;
        if (!afresh && std::equal(row.begin(), row.end(), shown, is_same)) continue;
        paint_row(buffer, y);
        std::copy(row.begin(), row.end(), shown);
    }

    const Point cursor = buffer.cursor.value_or(Point{0, size.height - 1});
    wmove(stdscr, cursor.y, cursor.x);
    wrefresh(stdscr);
    curs_set(buffer.cursor ? 1 : 0);
}

void Terminal::paint_row(const ui::Buffer& buffer, int y) {
    const auto row = buffer.row(y);
    std::vector<cchar_t> line;
    line.reserve(row.size());
    int pair = 0;
    for (std::size_t x = 0; x < row.size(); ++x) {
        const ui::Cell& cell = row[x];
        if (cell.glyph == ui::Cell::covered) continue;
        const bool same_style = x > 0 && cell.style == row[x - 1].style && row[x - 1].glyph != ui::Cell::covered;
        if (!same_style && colours_ != ui::ColourDepth::none) pair = pair_of(cell.style);
        const auto add = [&](const wchar_t* characters) {
            setcchar(&line.emplace_back(), characters, attributes_of(cell.style), 0, &pair);
        };

        const int cells = x + 1 < row.size() && row[x + 1].glyph == ui::Cell::covered ? 2 : 1;
        const Cluster cluster = cluster_of(buffer.characters(cell), cells);
        if (cluster.front() != 0) add(cluster.data());
        else
            for (int i = 0; i < cells; ++i) add(L"?");
    }
    mvwadd_wchnstr(stdscr, y, 0, line.data(), static_cast<int>(line.size()));
}

}  // namespace ark::io
