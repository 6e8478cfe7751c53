#include <benchmark/benchmark.h>

#include "bots/player.hpp"
#include "content/builtin.hpp"
#include "run/run.hpp"
#include "text/commands/parser.hpp"
#include "text/language/message_lint.hpp"
#include "text/narration/narrator.hpp"
#include "text/narration/sentences.hpp"

namespace ark {
namespace {

run::Run fresh_run() {
    const Content& content = builtin_library().content;
    return {content, {content.tuning.campaign, 7, {{"Mira", content[content.tuning.campaign].classes.front()}}}};
}

void read_typed_line(benchmark::State& state, std::string_view line) {
    const run::Run run = fresh_run();
    const View view = run.view();
    const text::Language language{builtin_library(), "en"};
    text::Parser parser{language};
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(parser.parse(line, {{}, &view}));
}
BENCHMARK_CAPTURE(read_typed_line, step, "east")->Name("Read a typed step");
BENCHMARK_CAPTURE(read_typed_line, thing, "look at the sword")->Name("Read a line that names a thing");

void word_a_blow(benchmark::State& state) {
    const run::Run run = fresh_run();
    const text::Language language{builtin_library(), "de"};
    const Who foe{ActorId{9}, run.content().monsters.by_key.front(), {}, Witnesses::all()};
    const Events events{
        {Witnesses::all(), event::Attacked{foe, {hero_actor(0), {}, {}, Witnesses::all()}, BlowResult::hit, 3}}};
    for ([[maybe_unused]] auto turn : state) {
        text::Messages messages;
        text::tell(language, run.view(), events, messages);
        benchmark::DoNotOptimize(messages);
    }
}
BENCHMARK(word_a_blow)->Name("Word a blow in German");

void narrate_a_game(benchmark::State& state) {
    const text::Language language{builtin_library(), "en"};
    std::vector<Action> actions;
    run::Run played = fresh_run();
    for (const auto player = bots::make_player(bots::Bot::tactician, 7);
         !played.has_ended() && actions.size() < 3000;) {
        actions.push_back(player->choose(played.view(), played.events()));
        played.play({hero_actor(0), actions.back()});
    }
    for ([[maybe_unused]] auto turn : state) {
        run::Run run = fresh_run();
        text::Narrator narrator;
        for (const Action& action : actions) {
            run.play({hero_actor(0), action});
            text::Messages messages = narrator.news(language, run.view(), run.events());
            text::tell(language, run.view(), run.events(), messages);
            benchmark::DoNotOptimize(messages);
        }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(actions));
}
BENCHMARK(narrate_a_game)->Name("A command with its narration");

void lint_builtin_messages(benchmark::State& state) {
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(text::lint(builtin_library()));
}
BENCHMARK(lint_builtin_messages)->Name("Check the messages of four languages");

}  // namespace
}  // namespace ark
