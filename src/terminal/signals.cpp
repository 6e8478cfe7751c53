#include "terminal/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace ark::terminal {
namespace {

std::array<std::atomic<bool>, 5> signals_noted{};
// A byte in this pipe wakes a poll that began just after the handler ran.
std::array<int, 2> wake_pipe{-1, -1};

template <Signal Kind>
void note_signal(int /*number*/) {
    const int saved = errno;
    signals_noted[static_cast<std::size_t>(Kind)] = true;
    [[maybe_unused]] const auto written = write(wake_pipe[1], "", 1);
    // A write to a stalled pipe may begin after the signal has come, so the signal keeps coming.
    if constexpr (Kind == Signal::leave) alarm(1);
    errno = saved;
}

// One that the parent ignores, as nohup does, stays ignored.
void catch_signal(int number, void (*handler)(int), int flags) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) return;
    action = {};
    action.sa_handler = handler;
    action.sa_flags = flags;
    sigaction(number, &action, nullptr);
}

void drain_wake_pipe() {
    std::array<char, 64> notes{};
    [[maybe_unused]] const auto drained = read(wake_pipe[0], notes.data(), notes.size());
}

}  // namespace

void catch_leave_signals() {
    if (wake_pipe[0] >= 0 || pipe2(wake_pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) return;
    // Not restarted, so that a write to a stalled pipe gives up.
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM})
        catch_signal(number, note_signal<Signal::leave>, 0);
}

void catch_terminal_signals() {
    catch_leave_signals();
    catch_signal(SIGTSTP, note_signal<Signal::suspend>, SA_RESTART);
    catch_signal(SIGCONT, note_signal<Signal::resume>, SA_RESTART);
    catch_signal(SIGWINCH, note_signal<Signal::resize>, SA_RESTART);
}

void note_news() { note_signal<Signal::news>(0); }
bool has_news() { return signals_noted[static_cast<std::size_t>(Signal::news)]; }

bool take_signal(Signal signal) {
    auto& noted = signals_noted[static_cast<std::size_t>(signal)];
    return signal == Signal::leave ? noted.load() : noted.exchange(false);
}

void stop_process() {
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    catch_signal(SIGTSTP, note_signal<Signal::suspend>, SA_RESTART);
}

Wake wait_for_input(int input, int output, std::optional<ui::Duration> timeout) {
    std::array<pollfd, 3> watched{{{wake_pipe[0], POLLIN, 0}, {output, 0, 0}, {input, POLLIN, 0}}};
    const bool is_woken = has_news();
    if (is_woken) timeout = ui::Duration{0};
    const int ready = poll(watched.data(), watched.size(), timeout ? static_cast<int>(timeout->count()) : -1);
    if (ready < 0 || watched[0].revents != 0) drain_wake_pipe();
    // Input comes first, so that a busy room cannot keep the player out.
    if (watched[1].revents != 0) return Wake::output_closed;
    if (watched[2].revents != 0) return Wake::input;
    return ready == 0 && !is_woken ? Wake::timeout : Wake::signal;
}

bool wait_for_room(int output) {
    std::array<pollfd, 2> watched{{{wake_pipe[0], POLLIN, 0}, {output, POLLOUT, 0}}};
    if (poll(watched.data(), watched.size(), has_news() ? 0 : -1) < 0 || watched[0].revents != 0) drain_wake_pipe();
    return watched[1].revents != 0;
}

}  // namespace ark::terminal
