#pragma once

#include <csignal>
#include <functional>
#include <thread>

// Starting the threads that wait on sockets.
namespace ark::net {

// Signals are for the main thread, whose calls they must interrupt.
inline std::thread thread_without_signals(std::function<void()> work) {
    sigset_t all{};
    sigset_t before{};
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    std::thread thread(std::move(work));
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return thread;
}

}  // namespace ark::net
