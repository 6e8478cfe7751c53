#include <benchmark/benchmark.h>

#include <cstdlib>
#include <filesystem>

#include "run/playing.hpp"
#include "run/replay.hpp"
#include "saves/store.hpp"
#include "storage/folder_storage.hpp"

namespace ark::test {

namespace {

constexpr Turn long_run_turns = 20'000;

// It lingers on each level, so that its turns are spread over the college.
run::Run lingering_run(std::uint32_t seed) {
    constexpr Turn turns_per_depth = long_run_turns / 9;
    run::Run run = new_run(seed, hardy_core());
    Rambler player(seed);
    while (!run.has_ended() && run.view().turn() < long_run_turns) {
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
        if (run::Run run = lingering_run(seed); !run.has_ended()) return run;
    std::abort();
}

// A real folder that holds the long run.
class BenchFolder {
public:
    BenchFolder() {
        if (mkdtemp(path_.data()) == nullptr) std::abort();
        saves::Store first = store();
        saves::SavedRun saved = first.begin(long_run()).saved;
        if (saved.leave()) std::abort();
    }
    BenchFolder(const BenchFolder&) = delete;
    BenchFolder& operator=(const BenchFolder&) = delete;
    ~BenchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    saves::Store store() { return {std::make_unique<storage::FolderStorage>(path_), libraries_, {}}; }

private:
    Libraries libraries_{hardy_library()};
    std::string path_ = (std::filesystem::temp_directory_path() / "arkanum-XXXXXX").string();
};

saves::Store& long_run_store() {
    static BenchFolder folder;
    static saves::Store store = folder.store();
    return store;
}

saves::SavedRun open_long_run() { return std::move(long_run_store().open(run::RunId{1})->saved); }

void load_long_run(benchmark::State& state) {
    long_run_store();
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(open_long_run().run().commands());
    state.counters["target_ms"] = 20;
}

void open_long_replay(benchmark::State& state) {
    const saves::SavedRun saved = open_long_run();
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(long_run_store().replay(saved)->last());
}

void seek_in_long_replay(benchmark::State& state) {
    run::Replay replay = std::move(*long_run_store().replay(open_long_run()));
    Dice dice{1};
    for ([[maybe_unused]] auto pass : state) replay.seek_turn(dice.below(long_run_turns));
    state.counters["target_ms"] = 30;
}

// Each pass plays a turn, as a run that has not changed is not written again.
template <class Save>
void save_each_turn(benchmark::State& state, Save save) {
    std::optional<saves::SavedRun> saved;
    for ([[maybe_unused]] auto pass : state) {
        if (!saved || saved->run().has_ended()) {
            state.PauseTiming();
            saved = long_run_store().begin(long_run_store().replay(open_long_run())->take_over()).saved;
            if (saved->snapshot()) std::abort();
            state.ResumeTiming();
        }
        if (!saved->run().play({hero_actor(0), action::Wait{}}).accepted() || save(*saved)) std::abort();
    }
}

void journal_a_command(benchmark::State& state) {
    save_each_turn(state, [](saves::SavedRun& saved) { return saved.record(); });
}

void snapshot_long_run(benchmark::State& state) {
    save_each_turn(state, [](saves::SavedRun& saved) { return saved.snapshot(); });
}

BENCHMARK(load_long_run)->Name("Load a 20,000-turn run")->UseRealTime();
BENCHMARK(open_long_replay)->Name("Open it in the replay viewer");
BENCHMARK(seek_in_long_replay)->Name("Seek to any turn of it");
BENCHMARK(journal_a_command)->Name("A command with its line appended to the save")->UseRealTime();
BENCHMARK(snapshot_long_run)->Name("A snapshot, checked and synced (in a pause)")->UseRealTime();

}  // namespace

}  // namespace ark::test
