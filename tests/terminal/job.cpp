#include "terminal/job.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>

namespace ark::test {
namespace {

constexpr int news_wait_ms = 5;

void must(bool worked, const char* what) {
    if (!worked) throw std::system_error(errno, std::generic_category(), what);
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& string : strings) pointers.push_back(string.data());
    pointers.push_back(nullptr);
    return pointers;
}

winsize window_of(Size size) {
    return {static_cast<unsigned short>(size.height), static_cast<unsigned short>(size.width), 0, 0};
}

int shell_status(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status); }

[[noreturn]] void become_program(JobCommand& command, int terminal) {
    setpgid(0, 0);
    tcsetpgrp(terminal, getpid());
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    if (command.ignores_hangup) std::signal(SIGHUP, SIG_IGN);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    for (const int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(terminal, file);
    execve(command.arguments.front().c_str(), pointers_to(command.arguments).data(),
           pointers_to(command.environment).data());
    _exit(127);
}

// Reports the program's id, and then each time that it stops or ends. It leaves the ended program
// unreaped, so that the id cannot pass to a stranger while the test may still signal it.
[[noreturn]] void become_shell(JobCommand& command, int terminal, int reports) {
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    std::signal(SIGTTOU, SIG_IGN);
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    const pid_t program = fork();
    if (program == 0) become_program(command, terminal);
    std::signal(SIGHUP, SIG_IGN);
    const auto report = [&](int value) { return write(reports, &value, sizeof value) > 0; };
    siginfo_t news{};
    report(program);
    while (waitid(P_PID, program, &news, WEXITED | WSTOPPED | WNOWAIT) == 0 && news.si_code == CLD_STOPPED) {
        waitid(P_PID, program, &news, WSTOPPED | WNOHANG);
        report(-1);
    }
    report(news.si_code == CLD_EXITED ? news.si_status : 128 + news.si_status);
    pollfd test_is_done{reports, 0, 0};
    poll(&test_is_done, 1, -1);
    waitpid(program, nullptr, 0);
    _exit(0);
}

}  // namespace

Job::Job(JobCommand command, Size size) {
    const winsize window = window_of(size);
    std::array<int, 2> reports{};
    must(openpty(&master_, &slave_, nullptr, nullptr, &window) == 0, "openpty");
    must(pipe2(reports.data(), O_CLOEXEC) == 0, "pipe2");
    for (const int file : {master_, slave_}) fcntl(file, F_SETFD, FD_CLOEXEC);
    fcntl(master_, F_SETFL, O_NONBLOCK);
    tcgetattr(slave_, &first_modes_);

    shell_ = fork();
    must(shell_ >= 0, "fork");
    if (shell_ == 0) {
        // Also those of other jobs, whose windows could not be closed otherwise.
        for (int file = STDERR_FILENO + 1; file < 256; ++file)
            if (file != slave_ && file != reports[1]) close(file);
        become_shell(command, slave_, reports[1]);
    }
    close(reports[1]);
    reports_ = reports[0];
    must(read(reports_, &program_, sizeof program_) > 0 && program_ > 0, "starting the program");
}

Job::~Job() {
    signal(SIGKILL);
    for (const int file : {master_, slave_, reports_}) close(file);
    waitpid(shell_, nullptr, 0);
}

std::string Job::receive() {
    std::array<pollfd, 2> watched{{{master_, POLLIN, 0}, {reports_, POLLIN, 0}}};
    poll(watched.data(), watched.size(), news_wait_ms);
    if (int report = 0; (watched[1].revents & POLLIN) != 0 && read(reports_, &report, sizeof report) > 0) {
        stopped_ = report < 0;
        if (!stopped_) status_ = report;
    }
    return drain();
}

std::string Job::drain() const {
    std::string bytes;
    std::array<char, 4096> block{};
    for (ssize_t got = 0; (got = read(master_, block.data(), block.size())) > 0;)
        bytes.append(block.data(), static_cast<std::size_t>(got));
    return bytes;
}

std::size_t Job::send(std::string_view bytes) const {
    return static_cast<std::size_t>(std::max<ssize_t>(0, write(master_, bytes.data(), bytes.size())));
}

void Job::resize(Size size) const {
    const winsize window = window_of(size);
    must(ioctl(master_, TIOCSWINSZ, &window) == 0, "resizing");
}

void Job::signal(int number) const { kill(program_, number); }

void Job::resume() {
    stopped_ = false;
    signal(SIGCONT);
}

// As a shell does, it passes the hang-up on to its job.
void Job::close_window() {
    close(master_);
    master_ = -1;
    signal(SIGHUP);
}

bool Job::has_first_modes() const {
    termios modes{};
    tcgetattr(slave_, &modes);
    return modes.c_iflag == first_modes_.c_iflag && modes.c_oflag == first_modes_.c_oflag &&
           modes.c_lflag == first_modes_.c_lflag &&
           std::equal(std::begin(modes.c_cc), std::end(modes.c_cc), std::begin(first_modes_.c_cc));
}

std::string Job::activity() const {
    const std::string folder = "/proc/" + std::to_string(program_);
    std::string line;
    std::string seen;
    std::getline(std::ifstream{folder + "/stat"}, seen);
    for (std::ifstream status{folder + "/status"}; std::getline(status, line);)
        if (line.find("ctxt_switches") != std::string::npos) seen += line;
    return seen;
}

int run_with_files(JobCommand command, const std::string& input, const std::string& output) {
    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t program = 0;
    errno = posix_spawn(&program, command.arguments.front().c_str(), &files, nullptr,
                        pointers_to(command.arguments).data(), pointers_to(command.environment).data());
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    must(program > 0 && waitpid(program, &status, 0) == program, "running the program");
    return shell_status(status);
}

}  // namespace ark::test
