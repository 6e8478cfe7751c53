#include "base/lists.hpp"
#include "bots/player.hpp"
#include "run/replay.hpp"
#include "ui/friends.hpp"
#include "ui/json_frame.hpp"
#include "ui/yard.hpp"

// The player's side of scripts: words, verbs, questions, mistakes, rooms, replays and bots.
namespace ark::ui::test {
namespace {

bool replays(Desk& desk) {
    const run::Run& run = *desk.session().saves.run();
    const auto verified = run::verify(run.recording(), run::always(run.content()));
    return verified && verified->end.hash == run.hash();
}

TEST_CASE("a script's words are a message with arguments, or stand as they were written") {
    Yard yard{R"(
on talk barker
  say("yard.won", {"n": 2, "who": name(me)})
  say("{hero}, it's {n} {n, plural, other {#}} '{x}' {a} of {thing}", {"n": 3, "a": "{n}", "thing": "item.torch"})
endon
)"};
    CHECK(yard.type("talk").says("Mira wins 2 tickets from the barker."));
    CHECK(yard.shown().says("Mira, it's 3 {n, plural, other {#}} '{x}' {n} of torch"));
}

TEST_CASE("while a script asks for a text, a line is that text, whatever else it could mean") {
    Yard yard{riddle_script, GENERATE(Mode::plain, Mode::json, Mode::narrate)};
    for (const std::string line :
         {"a shadow", "north", "time", "q", "1", "Salt, and then Pepper.", "{word} %s", "Ехо!", "cógela"}) {
        CHECK(yard.type("talk").top() == "prompt");
        CHECK(yard.type(line).says("You said <" + line + ">."));
        CHECK(yard.shown().top() == "map");
    }
    CHECK(yard.type({"talk", "help"}).top() == "help");
    CHECK(yard.type({"back", "answer help"}).says("<help>"));
    CHECK(!yard.type({"talk", std::string(201, 'a')}).ok);
    CHECK(yard.type("back").top() == "map");
    CHECK(!yard.shown().says("You said"));
    CHECK(replays(yard));

    Yard piped{riddle_script};
    piped.type({"menu", "title"});
    const std::string recording = yard.session().saves.run()->recording();
    for (Lines line(recording); line.advance();) CHECK(piped.type(line.raw()).ok);
    CHECK(piped.shown().hash == yard.shown().hash);
}

TEST_CASE("at a terminal the line to type in opens by itself, and again after a number that is out of range") {
    Yard yard{R"(
on talk barker
  while ask_number("How many?", -5, 20) <> -3
    say("No.")
  wend
  say("Yes.")
endon
)",
              Mode::terminal};
    CHECK(yard.press("down").shows("How many? (-5 to 20)"));
    CHECK(std::exchange(yard.prompt, std::nullopt) == "answer ");
    CHECK(yard.type("answer 21").says("from -5 to 20"));
    CHECK(std::exchange(yard.prompt, std::nullopt));
    CHECK(yard.type("answer 1").says("No."));
    CHECK(std::exchange(yard.prompt, std::nullopt));
    yard.hurry({input::PromptCancelled{}});
    CHECK(!yard.prompt);
    yard.press("enter");
    CHECK(yard.prompt);
    CHECK(yard.type("-3").says("Yes."));
}

TEST_CASE("choices and pauses are answered by number, words, key and click, and every legal line is accepted") {
    constexpr std::string_view script = R"(
on talk barker
  pause("Roll up!")
  say("You chose " & choose("Which prize?", ["The tin whistle", "A goldfish"]) & ".")
endon
)";
    Yard typed{script};
    CHECK(typed.type({"talk", "continue", "goldfish"}).says("You chose 2."));
    CHECK(typed.type({"talk", "1", "1"}).says("You chose 1."));
    CHECK(!typed.type({"talk", "back", "3"}).ok);
    for (const std::string& line : typed.shown().legal) CHECK(Yard{script}.type({"talk", "1", line}).ok);

    Yard keyed{script, Mode::terminal};
    CHECK(keyed.press("down space down enter").says("You chose 2."));
    keyed.press("down enter");
    CHECK(keyed.click(keyed.where("tin whistle")).says("You chose 1."));
}

TEST_CASE("a question that is open when the game is saved is there when it is loaded") {
    Yard yard{riddle_script};
    CHECK(yard.type({"talk", "save 1", "first", "load 1"}).top() == "prompt");
    CHECK(yard.type("second").says("<second>"));
    CHECK(yard.type({"talk", "reload"}).top() == "prompt");
}

TEST_CASE("a script's verbs are typed, chained, completed, listed and explained, and take no command away") {
    Yard yard{R"(
on verb dance, tanze
  say("You dance <" & words & ">.")
endon
on verb ring
  say("Ding.")
endon
on verb east
  say("Never.")
endon
on say
  say("Heard <" & words & ">.")
endon
)"};
    CHECK(yard.type("TANZE Wild").says("You dance <Wild>."));
    CHECK(yard.type("ring").says("Ding."));
    CHECK(yard.type("east and dance").says("You dance <>."));
    CHECK(yard.view().at() == Point{2, 1});
    CHECK(yard.type("do east").says("Never."));
    CHECK(yard.type("say Open, then Sesame").says("Heard <Open, then Sesame>."));
    CHECK(contains(yard.shown().legal, "do dance"));
    CHECK(contains(yard.loop().completions("tan"), "tanze"));
    CHECK(contains(yard.type("help").page->text, "dance, tanze"));
    CHECK(yard.type({"back", "do"}).top() == "which");
    CHECK(yard.type("1").says("You dance"));
    CHECK(!yard.type("do juggle").ok);
    CHECK(replays(yard));
}

TEST_CASE("without scripts, `say` and `press` mean what they always did") {
    Desk desk{Mode::json};
    CHECK(desk.in_corridor("@.").type("say hello!").says("not talking to anyone"));
    CHECK(desk.type("press lever!").says("lever"));
}

TEST_CASE("walks, counts and chains stop for a question, and nothing is picked up behind its back") {
    constexpr std::string_view script = "on enter mat\n  pause(\"Wipe your feet.\")\n  say(\"Thank you.\")\nendon\n";
    for (const std::string_view line : {"run east", "6 east", "travel 6 1", "east, east, east, east"}) {
        Yard yard{script, GENERATE(Mode::terminal, Mode::json)};
        CHECK(yard.type(line).top() == "prompt");
        CHECK(yard.view().at() == Point{3, 1});
        CHECK(!yard.shown().says("Thank you."));
    }
}

TEST_CASE("a mistake in a running script is told with its line and its calls") {
    Yard yard{"fun share(n)\n  return 10 / n\nendfun\non talk barker\n  print share(gold())\nendon\n"};
    CHECK(yard.type("talk").says("yard.ark:2"));
    CHECK(yard.shown().says("in share, called at"));
    CHECK(yard.type("east").ok);
}

TEST_CASE("an author sees a script's variables, and its hooks in the trace") {
    Yard yard{"visits = 0\non talk barker\n  global visits\n  visits = visits + 1\nendon\n"};
    CHECK(yard.type({"trace", "talk"}).says("visits = 1"));
    CHECK(yard.shown().says("yard.ark:2"));
    REQUIRE(yard.type("variables").page->text.size() == 1);
    CHECK(yard.shown().page->text[0].ends_with("visits = 1"));

    yard.pack.back().text = "visits = 10\non talk barker\n  global visits\n  visits = visits + 2\nendon\n";
    CHECK(yard.type({"reload", "variables"}).page->text[0].ends_with("visits = 12"));
    yard.pack.back().text = "on talk barker\n  print vists\nendon\n";
    CHECK(yard.type("reload").page->text[0].find("yard.ark:2:9") != std::string::npos);
}

TEST_CASE("the cells that a script announces are marked, and count in the risk") {
    Yard yard{"on talk barker\n  announce([position(hero)], 5)\nendon\n"};
    yard.type("talk");
    REQUIRE(yard.view().threats().size() == 1);
    CHECK(yard.view().risk() > 0);
    std::string json;
    append_json(json, yard.loop().frame());
    CHECK(json.find(R"("threats":[{)") != std::string::npos);
}

TEST_CASE("a replay tells what was asked and answered, and shows a script's screen") {
    Yard yard{std::string{riddle_script} + "on verb finish\n  win()\nendon\n", Mode::narrate};
    CHECK(yard.type({"talk", "my shadow", "finish", "watch", "forward"}).says("What follows you?"));
    CHECK(yard.type("forward").says("Mira chooses: my shadow"));

    Yard board{std::string{board_script} + "on verb finish\n  win()\nendon\n", Mode::plain};
    CHECK(board.type({"talk", "2", "back", "finish", "watch", "forward 2"}).shows("(1) (X) (3)"));
}

TEST_CASE("in a room a question holds up one hero, a friend overhears it, and a spectator sees the screen") {
    Internet internet;
    Player host{internet};
    Player guest{internet};
    Player watcher{internet};
    host.desk.with_pack(pack_with_script(std::string{board_script} + R"(
on verb wonder
  say("You said <" & ask("What follows you?") & ">.")
endon
)"));
    host.type({"host", "start"});
    guest.type({"name Boris", "join " + host.room().invite()});
    watcher.type({"watch " + host.room().watch_link()});
    host.type({"start"});

    guest.type({"wonder"});
    CHECK(guest.screen().top() == "prompt");
    CHECK(guest.desk.prompt == "answer ");
    CHECK(host.screen().top() == "map");
    CHECK(host.was_told("What follows you?"));
    host.type({"wait", "wait", "talk to barker", "2"});
    CHECK(host.screen().top() == "canvas");
    CHECK(watcher.screen().shows("(1) (X) (3)"));

    guest.type({"chat thinking", "My Shadow"});
    CHECK(guest.was_told("You said <My Shadow>."));
    CHECK(host.was_told("thinking"));
    CHECK(host.was_told("Boris chooses: My Shadow"));
    CHECK(host.screen().shows("(1) (X) (3)"));
    CHECK(host.screen().hash == guest.screen().hash);
}

TEST_CASE("no bot is held by a script that asks without end") {
    const std::string asking =
        GENERATE("pause(\"Again.\")", "x = choose(\"Which?\", [\"a\", \"b\"])", "x = ask(\"What?\")",
                 "x = ask_number(\"How many?\", 1, 3)", "screen(\"S\", 1, 1)\n    x = read_input([\"up\"])");
    const std::string loop = "\n  while true\n    " + asking + "\n  wend\nendon\n";
    Yard yard{"on step" + loop + "on talk barker" + loop};
    for (const bots::Bot bot : {bots::Bot::brawler, bots::Bot::plain, bots::Bot::tactician}) {
        run::Run run = yard.session().saves.run()->copy();
        const auto player = bots::make_player(bot, 1);
        while (!run.has_ended() && run.commands() < 5000)
            REQUIRE(run.play({hero_actor(0), player->choose(run.view(), run.events())}).accepted());
        CHECK(run.view().has_won());
    }
}

}  // namespace
}  // namespace ark::ui::test
