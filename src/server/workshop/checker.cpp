#include "server/workshop/checker.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "net/threads.hpp"
#include "server/workshop/limits.hpp"
#include "storage/files.hpp"

namespace ark::server::workshop {
namespace {

constexpr std::size_t longest_verdict = std::size_t{1} << 20U;

// Empty if the process has failed or was stopped. Files in memory take the place of pipes, so neither side waits.
std::string verdict_on(std::string_view zip) {
    const storage::Descriptor input(memfd_create("upload", MFD_CLOEXEC));
    const storage::Descriptor output(memfd_create("verdict", MFD_CLOEXEC));
    if (!input || !output || !storage::write_at(input, 0, zip)) return {};

    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output.number(), STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    std::string name = "arkanum-server";
    std::string option{check_option};
    const std::array<char*, 3> arguments{name.data(), option.data(), nullptr};
    pid_t child = 0;
    const int error = posix_spawn(&child, "/proc/self/exe", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child || status != 0) return {};

    std::string verdict(longest_verdict, '\0');
    verdict.resize(
        static_cast<std::size_t>(std::max<ssize_t>(0, pread(output.number(), verdict.data(), verdict.size(), 0))));
    return verdict;
}

OrProblem<Upload> judge(std::string zip, Checker::Purpose purpose) {
    const auto verdict = nlohmann::json::parse(verdict_on(zip), nullptr, false);
    if (!verdict.is_object())
        return Problem{422, "The check of the pack took too much time or memory.", {}, "too_costly"};
    const auto problems = verdict.at("problems").get<std::string>();
    if (!verdict.contains("offers") || (purpose == Checker::Purpose::publication && !problems.empty()))
        return Problem{422, problems, {}, "has_problems"};
    return Upload{std::move(zip), verdict.at("fingerprint").get<std::string>(), verdict.at("offers").dump()};
}

}  // namespace

Checker::~Checker() {
    if (thread_.joinable()) thread_.join();
}

bool Checker::is_busy() const { return waiting_.size() >= most_checks_waiting; }

void Checker::check(std::string zip, Purpose purpose, Done done) {
    waiting_.push_back({std::move(zip), purpose, std::move(done)});
    if (waiting_.size() == 1) check_next();
}

void Checker::check_next() {
    if (thread_.joinable()) thread_.join();
    Job& job = waiting_.front();
    thread_ = net::thread_without_signals([this, zip = std::move(job.zip), purpose = job.purpose]() mutable {
        loop_->post([this, outcome = judge(std::move(zip), purpose)]() mutable {
            if (waiting_.empty()) return;
            const Done done = std::move(waiting_.front().done);
            waiting_.pop_front();
            if (!waiting_.empty()) check_next();
            done(std::move(outcome));
        });
    });
}

void Checker::close() {
    for (const Job& job : std::exchange(waiting_, {})) job.done(shutting_down());
}

}  // namespace ark::server::workshop
