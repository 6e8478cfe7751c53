#include "game_scripts/stage.hpp"
#include "room/table.hpp"

namespace ark::test {
namespace {

constexpr std::string_view booth = R"(rounds = 0
fun guess(secret)
  tries = []
  while true
    push(tries, ask_number(message("Try {n}", {"n": len(tries) + 1}), -5, 20))
    if tries[len(tries) - 1] = secret then return tries
  wend
endfun
on verb play
  global rounds
  rounds = rounds + 1
  who = ask("Your name?")
  print who, guess(7), choose("Which?", ["a", "b"])
  pause("Well done.")
  sleep(2)
  add_gold(5)
  say("paid")
endon
)";

constexpr auto booth_lines = std::to_array<std::string_view>(
    {"do play", "reply Ада O'Neil!", "reply -3", "reply 7", "answer 2", "answer 1", "wait", "wait"});

// The same pack, with another script.
run::Run loaded_with(const Library& edited, const Stage& stage) {
    return run::run_of(must(snapshot_in(edited.content, save_of(stage.run))));
}

std::string variables_of(const run::Run& run) {
    std::string all;
    for (const SeenVariable& variable : run.view().script_variables())
        all += variable.name + '=' + variable.value + ' ';
    return all;
}

}  // namespace

TEST_CASE("a call waits for each kind of answer, and refuses the others") {
    Stage stage{std::string{booth}};
    CHECK(stage.attempt("reply hello") == Refusal::not_asked);
    stage.play("do play");
    CHECK(stage.prompt().kind == PromptKind::text);
    CHECK(stage.attempt("answer 1") == Refusal::no_such_answer);
    CHECK(stage.attempt("reply") == Refusal::unfit_words);
    stage.play("reply Ада");
    CHECK(stage.prompt().question == ScriptText{"Try {n}", {{"n", "", 1}}});
    for (const char* line : {"reply 21", "reply -6", "reply seven", "reply 99999999999999999999"})
        CHECK(stage.attempt(line) == Refusal::no_such_number);
    stage.play("reply -3");
    stage.play("reply 7");
    CHECK(stage.attempt("answer 3") == Refusal::no_such_answer);
    CHECK(stage.attempt("press a") == Refusal::not_asked);
    CHECK(stage.play("answer 2") == Said{"Ада [-3, 7] 2"});
    stage.play("answer 1");
    CHECK(stage.state().turn == 1);
    CHECK(stage.view().prompt() == nullptr);
    CHECK(stage.play("wait").empty());
    CHECK(stage.play("wait") == Said{"paid"});
    CHECK(stage.state().scripts.waiting.empty());
    CHECK(stage.state().scripts.programs.at(0).memory.tasks.empty());
}

TEST_CASE("leaving ends a call at its question, and skips its pauses up to the next question") {
    const std::string leaving = GENERATE("farewell", "east");
    Stage stage{"on verb show\npause(\"one\")\npause(\"two\")\nsay(\"given\")\nask(\"So?\")\nsay(\"never\")\nendon"};
    stage.play("do show");
    CHECK(stage.play(leaving) == Said{"two", "given"});
    CHECK(stage.prompt().question.text == "So?");
    CHECK(stage.play(leaving).empty());
    CHECK(stage.state().scripts.waiting.empty());
    CHECK(stage.state().scripts.programs.at(0).memory.tasks.empty());
}

TEST_CASE("a prompt comes before a dialogue, which waits behind it") {
    Stage stage{"on start\ntalk(\"greeting\")\npause()\nendon"};
    CHECK_FALSE(stage.view().dialogue());
    stage.play("answer 1");
    CHECK(stage.view().dialogue());
}

TEST_CASE("a hook that is still waiting does not start again") {
    Stage stage{"on turn\nsay(turn())\nsleep(3)\nendon"};
    Said all;
    for (const char* line : {"south", "north", "south", "north", "south", "north", "south"})
        for (const std::string& one : stage.play(line)) all.push_back(one);
    CHECK(all == Said{"1", "4", "7"});
}

TEST_CASE("a screen keeps its picture, and gives the name of a button for a key, a click or a number") {
    Stage stage{R"(on start
          screen("Board", 5, 2)
          draw(-1, 0, "xaöcdefg", "red", "blue")
          caption("Round {n}", {"n": 1})
          narrate("All is empty.")
          while true
            button("a", "Left", 0, 0, 2, 2)
            print read_input(["up", "click"]), clicked().x, clicked().y
          wend
        endon)"};
    const Canvas first = stage.prompt().canvas.value_or(Canvas{});
    CHECK(first.cells.at(1) == CanvasCell{U'ö', Colour::red, Colour::blue});
    CHECK(first.cells.at(5) == CanvasCell{});
    CHECK(first.captions.size() == 1);
    CHECK(stage.play("press up") == Said{"up 0 0"});
    CHECK(stage.prompt().canvas == Canvas{first.title, first.size, first.cells});
    CHECK(stage.play("press A") == Said{"a 0 0"});
    CHECK(stage.play("click 1 1") == Said{"a 1 1"});
    CHECK(stage.play("click 4 1") == Said{"click 4 1"});
    CHECK(stage.play("answer 2") == Said{"up 0 0"});
    for (const char* line : {"press down", "click 5 0", "answer 4"})
        CHECK(stage.attempt(line) == Refusal::no_such_answer);
}

TEST_CASE("a run with waiting calls replays, rewinds and is taken over at every command") {
    Stage stage{std::string{booth}};
    std::vector<std::uint64_t> hashes{stage.run.hash()};
    for (const std::string_view line : booth_lines) {
        stage.play(line);
        hashes.push_back(stage.run.hash());
    }
    const std::string recording = stage.run.recording();
    CHECK(recording.find("\nreply Ада O'Neil!!\n") != std::string::npos);
    CHECK(code_of(verify_with(stage.content(), recording)) == "none");
    CHECK(code_of(verify_with(stage.content(), replaced(recording, "reply Ада O", "  REPLY \tАда   O"))) == "none");
    run::Replay replay = must(replay_with(stage.content(), recording));
    for (std::size_t position = booth_lines.size(); position-- > 0;) {
        replay.seek(static_cast<int>(position));
        CHECK(replay.hash() == hashes[position]);
        run::Run taken = replay.take_over();
        for (const std::string_view line : std::span{booth_lines}.subspan(position))
            taken.play({hero_actor(0), parse_canonical(stage.content(), line).value_or(Action{})});
        CHECK(taken.hash() == hashes.back());
    }
}

TEST_CASE("a map is walked in the order added, across waits, saves and removals") {
    Stage stage{R"(seen = {"zeta": 1, 40: 2, "a long key of many bytes": 3, true: 4, -9223372036854775807: 5}
        on start
          remove(seen, 40)
          seen["alpha"] = 6
          for key in seen
            pause()
            say(key)
          next
        endon)"};
    for (const char* key : {"zeta", "a long key of many bytes", "true", "-9223372036854775807", "alpha"})
        CHECK(stage.play("answer 1") == Said{key});
}

TEST_CASE("an edited script opens a run that was saved at any of its waits, and never resumes it") {
    Stage stage{std::string{booth}};
    const Library edited =
        with_files(stage_files(replaced(std::string{booth}, "  who = ", "  say(\"new\")\n  who = ")));
    const Library commented = with_files(stage_files("' A comment.\n\n" + std::string{booth}));
    const Library without = with_files({stage_files("")[0], stage_files("")[1], stage_files("")[3]});
    for (const std::string_view line : std::span{booth_lines}.first(booth_lines.size() - 1)) {
        stage.play(line);
        REQUIRE(stage.state().scripts.waiting.size() == 1);
        CHECK(loaded_with(commented, stage).state() == stage.state());
        CHECK(loaded_with(without, stage).state().scripts == ScriptState{});

        run::Run run = loaded_with(edited, stage);
        CHECK(run.state() == must(run::carried_over(stage.state(), stage.content(), edited.content)));
        CHECK(run.state().scripts.waiting.empty());
        CHECK(run.play({hero_actor(0), action::Answer{1}}).refusal == Refusal::not_talking);
        REQUIRE(run.play({hero_actor(0), action::Verb{"play"}}).accepted());
        CHECK(run.view().prompt() != nullptr);
        CHECK(variables_of(run) == "rounds=2 ");
        CHECK(run.state().gold == 0);
    }
}

TEST_CASE("after an edit, variables that the run has changed stay, and the others take their new first values") {
    const std::string hook =
        "on start\nglobal score, shape\nscore = 5\nshape = 2\npush(bag, \"a text of some length\")\nendon\n";
    const Stage stage{"score = 0\nprice = 3\nbag = []\nlevels = [\"one\"]\nshape = 1\ngone = 1\n" + hook};
    const Library edited = with_files(stage_files(
        "fresh = {\"a\": [1]}\nscore = 1\nprice = 4\nbag = []\nlevels = [\"one\", \"two\"]\nshape = []\n" + hook));
    CHECK(variables_of(loaded_with(edited, stage)) ==
          R"(fresh={"a": [1]} score=5 price=4 bag=["a text of some length"] levels=["one", "two"] shape=[] )");
}

TEST_CASE("a save whose scripts no run could have left is refused") {
    Stage stage{"on start\nscreen(\"\", 2, 1)\nread_input([\"a\"])\nendon"};
    const std::string save = save_of(stage.run);
    for (const auto& [from, to] : std::to_array<std::pair<std::string_view, std::string_view>>({
             {"\"step\":", "\"step\":1"},
             {"\"task\":1", "\"task\":2"},
             {"\"asked\":1", "\"asked\":2"},
             {R"("width":2,"height":1})", R"("width":3,"height":1})"},
             {R"("code":32)", R"("code":27)"},
             {R"("name":"a")", R"("name":"\u001b")"},
             {R"("kind":"input")", R"("kind":"pause")"},
         })) {
        INFO(to);
        CHECK(code_of(snapshot_in(stage.content(), forged(save, from, to))) == "impossible");
    }
}

TEST_CASE("in a party a prompt holds up only its hero, and each has a call of their own") {
    Stage stage{
        std::string{booth} + "on start\ndismiss(\"goblin\")\nendon\non verb poke\nask(\"?\")\nhurt(hero, 2)\nendon", "",
        2};
    stage.play("do poke");
    const Turn asked = stage.state().turn;
    stage.play("wait", 5, 1);
    CHECK(stage.state().turn >= asked + 4);
    CHECK(stage.view(1).prompt() == nullptr);
    CHECK(stage.attempt("reply me", 1) == Refusal::not_asked);
    stage.play("reply at last");
    CHECK(stage.hero().health < stage.hero().stats().health);

    for (const std::size_t seat : {0U, 1U}) stage.play("do play", 1, seat);
    stage.play("reply Bo", 1, 1);
    stage.play("reply Ada");
    stage.play("reply 7", 1, 1);
    CHECK(stage.play("answer 1", 1, 1) == Said{"Bo [7] 1"});
    CHECK_FALSE(stage.run.events().front().seen_by.has(hero_actor(0)));
    CHECK(stage.prompt(0).kind == PromptKind::number);
    stage.play("presence gone", 1, 1);
    CHECK(stage.state().scripts.waiting.size() == 1);
}

TEST_CASE("a guest without the pack joins in the middle of a waiting call, and stays in lockstep") {
    const Library library = with_files(stage_files(std::string{booth} + "on start\ndismiss(\"goblin\")\nendon"));
    Table table{3, library};
    table.join("Bo");
    table.start();
    const auto play = [&](std::span<const std::string_view> lines) {
        for (const std::string_view line : lines)
            REQUIRE_FALSE(table.play(table.host(), parse_canonical(library.content, line).value_or(Action{})));
    };
    play(std::span{booth_lines}.first(3));
    Program late{table.internet(), "Cy"};
    late.begin(Table::entry_of("Cy", table.charter(), false));
    table.pass(2s);
    REQUIRE(late.has_copy());
    CHECK(late.copy().view(hero_actor(0)).prompt() != nullptr);
    play(std::span{booth_lines}.subspan(3));
    REQUIRE_FALSE(table.play(table.host()));
    table.pass(2s);
    CHECK(late.copy().state().gold == 5);
    CHECK(late.copy().hash() == table.run().hash());
    CHECK(late.heard().desyncs == 0);
}

}  // namespace ark::test
