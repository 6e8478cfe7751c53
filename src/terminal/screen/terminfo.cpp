#include "terminal/screen/terminfo.hpp"

#include <curses.h>
#include <term.h>
#include <unistd.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace ark::terminal::terminfo {

bool load(const std::string& type) {
    int cause = 0;
    return !type.empty() && setupterm(type.c_str(), STDOUT_FILENO, &cause) == OK;
}

bool flag(const char* name) { return tigetflag(name) > 0; }
int number(const char* name) { return std::max(0, tigetnum(name)); }

Code::Code(const char* name) : pattern_(tigetstr(name)) {}

std::string Code::operator()(int first, int second) const {
    if (pattern_ == nullptr) return {};
    // A frame is mostly these two moves, which nearly all terminals spell alike. They need no interpreter.
    const std::string_view pattern{pattern_};
    if (pattern == "\x1b[%i%p1%d;%p2%dH")
        return "\x1b[" + std::to_string(first + 1) + ';' + std::to_string(second + 1) + 'H';
    if (pattern == "\x1b[%p1%dC") return "\x1b[" + std::to_string(first) + 'C';
    const char* filled = pattern.find('%') == std::string_view::npos ? pattern_ : tiparm(pattern_, first, second);
    // tputs works out the padding, and hands over a byte at a time with no way to say where to.
    static std::string bytes;
    tputs(filled, 1, [](int byte) {
        bytes += static_cast<char>(byte);
        return byte;
    });
    return std::exchange(bytes, {});
}

}  // namespace ark::terminal::terminfo
