#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "autoplay/auto_action.hpp"
#include "bench/measure.hpp"
#include "content/builtin.hpp"
#include "rules/rules.hpp"
#include "run/live_state.hpp"
#include "run/run.hpp"
#include "sim/simulate.hpp"

namespace ark::bench {
namespace {

const Content& builtin_content() { return builtin_library().content; }

struct WholeGame {
    Setup setup;
    std::vector<Action> actions;
    std::string recording;
};

// The tactician's games, each class in turn.
const std::vector<WholeGame>& whole_games() {
    static const std::vector<WholeGame> games = [] {
        const CampaignId campaign = builtin_content().tuning.campaign;
        const std::vector<ClassId>& classes = builtin_content()[campaign].classes;
        std::vector<WholeGame> played;
        for (std::uint32_t seed = 9000; seed < 9012; ++seed) {
            WholeGame& game = played.emplace_back();
            game.setup = {campaign, seed, {{builtin_content().tuning.hero_name, classes[seed % classes.size()]}}};
            run::Run run{builtin_content(), game.setup};
            const auto player = bots::make_player(bots::Bot::tactician, seed);
            while (!run.has_ended() && run.commands() < sim::most_commands) {
                game.actions.push_back(player->choose(run.view(), run.events()));
                if (!run.play({hero_actor(0), game.actions.back()}).accepted()) std::abort();
            }
            game.recording = run.recording();
        }
        return played;
    }();
    return games;
}

std::int64_t commands_in_whole_games() {
    std::int64_t commands = 0;
    for (const WholeGame& game : whole_games()) commands += std::ssize(game.actions);
    return commands;
}

template <class Play>
void play_whole_games(benchmark::State& state, const Play& play) {
    const std::int64_t commands = commands_in_whole_games();
    Events events;
    for ([[maybe_unused]] auto pass : state)
        for (const WholeGame& game : whole_games())
            play(rules::start(builtin_content(), game.setup, events), game, events);
    state.SetItemsProcessed(state.iterations() * commands);
}

// As every Run plays it.
void command_alone(benchmark::State& state) {
    play_whole_games(state, [](State start, const WholeGame& game, Events& events) {
        run::LiveState live{builtin_content(), std::move(start)};
        for (const Action& action : game.actions) {
            events.clear();
            if (!live.play({hero_actor(0), action}, events).accepted()) std::abort();
        }
    });
    state.counters["target_u"] = 1;
}
BENCHMARK(command_alone)->Name("A command of a whole game, levels included");

void command_in_full(benchmark::State& state) {
    play_whole_games(state, [](State world, const WholeGame& game, Events& events) {
        for (const Action& action : game.actions) {
            events.clear();
            if (!rules::play(builtin_content(), world, {hero_actor(0), action}, events).accepted()) std::abort();
        }
    });
}
BENCHMARK(command_in_full)->Name("The same with every loss limit forecast, as in a party");

// Runs the real program on this input, and throws its output away.
void run_program(std::vector<std::string> arguments, std::string_view input) {
    const int file = memfd_create("input", MFD_CLOEXEC);
    if (pwrite(file, input.data(), input.size(), 0) != std::ssize(input)) std::abort();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, file, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    arguments.insert(arguments.begin(), ARKANUM_PROGRAM);
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, words[0], &files, nullptr, words.data(), environ) != 0) std::abort();
    if (waitpid(child, &status, 0) != child || status != 0) std::abort();
    posix_spawn_file_actions_destroy(&files);
    close(file);
}

void command_shown(benchmark::State& state, const char* mode, double target) {
    const std::int64_t commands = commands_in_whole_games();
    for ([[maybe_unused]] auto pass : state)
        for (const WholeGame& game : whole_games()) run_program({mode}, game.recording);
    state.SetItemsProcessed(state.iterations() * commands);
    if (target > 0) state.counters["target_u"] = target;
}
BENCHMARK_CAPTURE(command_shown, plain, "--plain", 6)->Name("The same with its plain frame")->UseRealTime();
BENCHMARK_CAPTURE(command_shown, json, "--json", 15)->Name("The same with its JSON object")->UseRealTime();
BENCHMARK_CAPTURE(command_shown, narrated, "--narrate", 0)->Name("The same with its narration")->UseRealTime();

void whole_process(benchmark::State& state, const std::vector<std::string>& arguments, std::string_view input) {
    for ([[maybe_unused]] auto pass : state) run_program(arguments, input);
}
BENCHMARK_CAPTURE(whole_process, start, {"--new"}, "")->Name("Start, print the first frame and exit")->UseRealTime();
BENCHMARK_CAPTURE(whole_process, check, {"check"}, "")->Name("arkanum check")->UseRealTime();

// From the start of a game until something stops it.
void explore_step(benchmark::State& state) {
    std::int64_t steps_taken = 0;
    std::uint32_t seed = 0;
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        Setup setup = whole_games().front().setup;
        setup.seed = seed++;
        run::Run run{builtin_content(), setup};
        state.ResumeTiming();
        autoplay::AutoAction exploring = autoplay::AutoAction::explore(run.view());
        for (autoplay::Next next = exploring.next(run.view(), {}); std::holds_alternative<Action>(next);
             next = exploring.next(run.view(), run.events())) {
            run.play({hero_actor(0), std::get<Action>(next)});
            ++steps_taken;
        }
    }
    state.SetItemsProcessed(steps_taken);
}
BENCHMARK(explore_step)->Name("A step of explore, chosen, played and recorded");

// With fewer, the thread that idles during the last game costs a noticeable share.
constexpr int simulated_games = 96;

void simulate_games(int jobs) {
    sim::simulate({.content = &builtin_content(), .first_seed = 9000, .runs = simulated_games, .jobs = jobs},
                  [](const sim::Played& /*played*/) { return true; });
}

void tactician_game(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) simulate_games(1);
    state.SetItemsProcessed(state.iterations() * simulated_games);
    state.counters["target_ms"] = 200;
}
BENCHMARK(tactician_game)->Name("A whole game of the tactician")->UseRealTime();

void two_threads(benchmark::State& state) {
    compare(state, [] { simulate_games(2); }, [] { simulate_games(1); }, {.meaning = "as fast as one", .least = 1.9});
    state.SetItemsProcessed(state.iterations() * simulated_games);
}
BENCHMARK(two_threads)->Name("The same on two threads")->UseManualTime()->Iterations(5);

}  // namespace
}  // namespace ark::bench
