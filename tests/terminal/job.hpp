#pragma once

#include <sys/types.h>
#include <termios.h>

#include <optional>
#include <string>
#include <vector>

#include "base/grid/geometry.hpp"

namespace ark::test {

struct JobCommand {
    std::vector<std::string> arguments;  // The program first.
    std::vector<std::string> environment;
    bool ignores_hangup = false;
};

// A program in the foreground of a new pseudo-terminal. A small shell stands between, since the
// system does not let Ctrl-Z stop a program that has none.
class Job {
public:
    Job(JobCommand command, Size size);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    // What it has written since the last call. Returns once there is news, or after a few milliseconds.
    std::string receive();
    // As much as the terminal has room for; gives how much that was.
    std::size_t send(std::string_view bytes) const;
    void resize(Size size) const;
    void signal(int number) const;
    void resume();
    void close_window();

    bool is_stopped() const { return stopped_; }
    // As a shell gives it: 128 and the signal if one killed it. Set only once all its output is received.
    std::optional<int> status() const { return status_; }
    bool has_first_modes() const;
    // Stays the same only while the program is not run at all.
    std::string activity() const;

private:
    std::string drain() const;

    int master_ = -1;
    int slave_ = -1;
    int reports_ = -1;
    pid_t shell_ = 0;
    pid_t program_ = 0;
    termios first_modes_{};
    bool stopped_ = false;
    std::optional<int> status_;
};

// Runs it with no terminal, reading one file and writing another, and gives its exit status.
int run_with_files(JobCommand command, const std::string& input, const std::string& output);

}  // namespace ark::test
