#pragma once

#include <string>

// What ncurses knows about one type of terminal, by the short names of terminfo(5).
namespace ark::terminal::terminfo {

// False if it knows no such type. The rest describe the type that was last loaded.
bool load(const std::string& type);

bool flag(const char* name);
int number(const char* name);  // 0 if it has none.

// A control sequence, which may take a number or two.
class Code {
public:
    explicit Code(const char* name);
    explicit operator bool() const { return pattern_ != nullptr; }
    // Ready to send; empty if the terminal has no such code.
    std::string operator()(int first = 0, int second = 0) const;

private:
    const char* pattern_;
};

}  // namespace ark::terminal::terminfo
