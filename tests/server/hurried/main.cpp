// The server, with a clock that a test can put forward: each line of stdin is so many seconds, and is answered with an
// empty one once they have passed.

#include <unistd.h>

#include <thread>

#include "net/socket_loop.hpp"
#include "server/program.hpp"

namespace {

// Not through the standard streams, whose locks the exit would wait for.
void skip_as_told() {
    int seconds = 0;
    for (char next = 0; ::read(STDIN_FILENO, &next, 1) == 1;) {
        if (next != '\n') {
            seconds = 10 * seconds + next - '0';
            continue;
        }
        ark::net::skip_time(std::chrono::seconds{std::exchange(seconds, 0)});
        if (::write(STDOUT_FILENO, &next, 1) != 1) return;
    }
}

}  // namespace

int main(int count, char** arguments) {
    std::thread{skip_as_told}.detach();
    return ark::server::run_program({arguments + 1, arguments + count});
}
