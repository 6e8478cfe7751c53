// Shares the seeds of a study out among threads.

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "sim/simulate.hpp"

namespace ark::sim {
namespace {

// How far a thread may run ahead of the oldest unfinished seed, which bounds memory.
constexpr std::uint64_t most_waiting = 256;

}  // namespace

void simulate(const Study& study, const std::function<bool(const Played&)>& take) {
    std::mutex mutex;
    std::condition_variable progress;
    std::map<std::uint64_t, Played> waiting;
    std::uint64_t started = 0;
    std::uint64_t handed_over = 0;
    bool stopped = false;

    const auto work = [&] {
        std::unique_lock lock{mutex};
        while (true) {
            progress.wait(lock, [&] { return stopped || started < handed_over + most_waiting; });
            if (stopped || started == study.runs) return;
            const std::uint64_t index = started++;
            lock.unlock();
            Played played = play_one(study, static_cast<std::uint32_t>(study.first_seed + index));
            lock.lock();
            waiting.emplace(index, std::move(played));
            while (!stopped && waiting.contains(handed_over)) stopped = !take(waiting.extract(handed_over++).mapped());
            progress.notify_all();
        }
    };
    std::vector<std::thread> others;
    for (std::uint64_t job = 1; job < std::min<std::uint64_t>(study.jobs, study.runs); ++job) others.emplace_back(work);
    work();
    for (std::thread& thread : others) thread.join();
}

}  // namespace ark::sim
