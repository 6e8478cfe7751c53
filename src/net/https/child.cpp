#include "net/https/child.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace ark::net::https {

Child::Child(const std::string& program) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot start " + program);
    socket_ = storage::Descriptor(ends[0]);
    const storage::Descriptor theirs(ends[1]);

    // It must not write on the game's screen, nor keep a room's sockets open.
    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&files, theirs.number(), standard);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    // In a group of its own it outlives Ctrl-C, and can carry the game's goodbye.
    posix_spawnattr_t traits{};
    posix_spawnattr_init(&traits);
    sigset_t none{};
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&traits, &none);
    posix_spawnattr_setflags(&traits, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

    std::string name = program;
    const std::array<char*, 2> arguments{name.data(), nullptr};
    const int error = posix_spawn(&id_, program.c_str(), &files, &traits, arguments.data(), environ);
    posix_spawnattr_destroy(&traits);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + program);
}

Child::~Child() {
    stop();
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Child::stop() const {
    kill(id_, SIGKILL);
    shutdown(socket(), SHUT_RDWR);
}

}  // namespace ark::net::https
