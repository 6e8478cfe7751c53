#include <benchmark/benchmark.h>

#include <cstdlib>
#include <filesystem>

#include "run/playing.hpp"
#include "run/replay.hpp"
#include "run/store.hpp"

namespace ark::test {

namespace {

constexpr Turn long_run_turns = 20'000;

// It lingers on each level, so that its turns are spread over the college.
run::Run lingering_run(std::uint32_t seed) {
    constexpr Turn turns_per_depth = long_run_turns / 9;
    run::Run run = new_run(seed, hardy_core());
    Rambler player(seed);
    while (run.awaited() && run.view().turn() < long_run_turns) {
        const Action action = player.choose(run.view());
        const bool early =
            action == Action{action::Descend{}} && run.view().turn() < run.view().depth() * turns_per_depth;
        run.play({hero_actor(0), early ? action::Wait{} : action});
    }
    return run;
}

// Even a hardy hero may die, or fall through the floors and win.
run::Run long_run() {
    for (std::uint32_t seed = 0; seed < 100; ++seed)
        if (run::Run run = lingering_run(seed); run.awaited()) return run;
    std::abort();
}

// A real folder that holds the long run.
class BenchFolder {
public:
    BenchFolder() {
        if (mkdtemp(path_.data()) == nullptr) std::abort();
        run::Store saves = store();
        run::SavedRun kept = saves.begin(long_run());
        if (kept.leave()) std::abort();
    }
    BenchFolder(const BenchFolder&) = delete;
    BenchFolder& operator=(const BenchFolder&) = delete;
    ~BenchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    run::Store store() const { return {path_, run::Store::Access::read_write}; }

private:
    std::string path_ = (std::filesystem::temp_directory_path() / "arkanum-XXXXXX").string();
};

run::Store& long_run_store() {
    static const BenchFolder folder;
    static run::Store store = folder.store();
    return store;
}

run::SavedRun open_long_run() { return std::move(long_run_store().open(hardy_core(), run::RunId{1})->kept); }

void load_long_run(benchmark::State& state) {
    long_run_store();
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(open_long_run().run().commands());
    state.counters["target_ms"] = 20;
}

void open_long_replay(benchmark::State& state) {
    const run::SavedRun kept = open_long_run();
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(run::Replay::of(kept.run())->last());
}

void seek_in_long_replay(benchmark::State& state) {
    run::Replay replay = std::move(*run::Replay::of(open_long_run().run()));
    Dice dice{1};
    for ([[maybe_unused]] auto pass : state) replay.seek_turn(dice.below(long_run_turns));
    state.counters["target_ms"] = 30;
}

// Each pass plays a turn, as a run that has not changed is not written again.
template <class Save>
void save_each_turn(benchmark::State& state, Save save) {
    std::optional<run::SavedRun> kept;
    for ([[maybe_unused]] auto pass : state) {
        if (!kept || !kept->run().awaited()) {
            state.PauseTiming();
            kept = long_run_store().begin(run::Replay::of(open_long_run().run())->take_over());
            if (kept->snapshot()) std::abort();
            state.ResumeTiming();
        }
        if (!kept->run().play({hero_actor(0), action::Wait{}}).accepted() || save(*kept)) std::abort();
    }
}

void journal_a_command(benchmark::State& state) {
    save_each_turn(state, [](run::SavedRun& kept) { return kept.record(); });
}

void snapshot_long_run(benchmark::State& state) {
    save_each_turn(state, [](run::SavedRun& kept) { return kept.snapshot(); });
}

BENCHMARK(load_long_run)->Name("Load a 20,000-turn run")->UseRealTime();
BENCHMARK(open_long_replay)->Name("Open it in the replay viewer");
BENCHMARK(seek_in_long_replay)->Name("Seek to any turn of it");
BENCHMARK(journal_a_command)->Name("A command with its line appended to the save")->UseRealTime();
BENCHMARK(snapshot_long_run)->Name("A snapshot, checked and synced (in a pause)")->UseRealTime();

}  // namespace

}  // namespace ark::test
