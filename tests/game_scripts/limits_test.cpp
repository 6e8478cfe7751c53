#include "game_scripts/stage.hpp"

namespace ark::test {
namespace {

bool has_beginning(const Said& said, std::string_view beginning) {
    return std::ranges::any_of(said, [&](const std::string& line) { return line.starts_with(beginning); });
}

}  // namespace

TEST_CASE("whatever would go on for ever stops at a limit, with its line, and the run goes on") {
    for (const auto& [body, failure] : std::to_array<std::pair<std::string, std::string>>({
             {"while true\nwend", "3: out of fuel"},
             {"dive(1)", "7: the calls go too deep"},
             {"while true\npush(kept, 1)\nwend", "3: out of memory"},
             {"s = \"ab\"\nwhile true\ns = s & s\nwend", "4: out of memory"},
             {"while true\nsay(1)\nwend", "3: out of fuel"},
             {"while true\nprint 1\nwend", "3: out of fuel"},
             {"while true\npath(hero, \"lever\")\nwend", "3: out of "},
             {"while true\neffect({\"do\": \"reveal\"})\nwend", "3: out of fuel"},
             {"while true\nspawn(\"watchman\", hero)\nwend", "3: out of fuel"},
             {"while true\nannounce(xy(7, 2), 1, \"\", 99)\nwend", "3: a place may have 2048 announced cells"},
             {"say(repeat(\"a\", 2001))", "2: a message may have 2000 bytes"},
             {"call(\"again\")", "7: out of fuel"},
         })) {
        INFO(body);
        const std::string padding(static_cast<std::size_t>(3 - std::ranges::count(body, '\n')), '\n');
        std::vector<PackSource::File> files =
            stage_files(std::string{"on verb go\n"}.append(body).append(padding) + "\nendon\n" +
                        (body.starts_with("call") ? "fun again()\ncall(\"again\")\nendfun"
                                                  : "fun dive(n)\nreturn dive(n + 1) + 1\nendfun") +
                        "\nkept = []\n");
        files.push_back({"other.ark", "on turn\nsay(\"still here\")\nendon"});
        Stage stage{files};
        const Said& said = stage.play("do go");
        REQUIRE(said.size() >= 2);
        const std::string& told = said[said.size() - 2];
        INFO(told);
        // A loop may run out on any of its lines.
        const int line = number_in<int>(told.substr(0, told.find(':'))).value_or(0);
        CHECK(magnitude(line - (failure.front() - '0')) <= 1);
        CHECK(told.substr(told.find(':')).starts_with(failure.substr(1)));
        CHECK(said.size() < 300);
        CHECK(said.back() == "still here");
        CHECK(stage.variable("kept") == "[]");
        CHECK(stage.play("wait") == Said{"still here"});
    }
}

TEST_CASE("hooks that set each other off across files stop at the fuel of one command") {
    std::vector<PackSource::File> files = stage_files(
        "on start\nhurt(\"goblin\", 1)\nendon\n"
        "on hurt goblin\nheal(me, 9)\ncall(\"pong\")\nendon\n"
        "fun ping()\ncall(\"pong\")\nendfun");
    files.push_back({"other.ark", "fun pong()\ncall(\"ping\")\nendfun"});
    Stage stage{files};
    REQUIRE(stage.said.size() == 1);
    CHECK(stage.said[0].find("out of fuel") != std::string::npos);
    stage.play("wait");
}

TEST_CASE("a script that pauses for ever cannot keep a hero who leaves") {
    Stage stage{"on start\nwhile true\npause()\nwend\nendon"};
    CHECK(stage.play("farewell").size() == 1);
    CHECK(stage.view().prompt() == nullptr);
}

TEST_CASE("only so many calls may wait") {
    Stage stage{
        "on verb go\nfor x = 1 to 7\nfor y = 0 to 3\neffect({\"do\": \"call\", \"function\": \"nap\"}, xy(x, y), "
        "number(words))\n"
        "next\nnext\nendon\nfun nap()\nsleep(99)\nendfun"};
    stage.play("do go 1");
    stage.play("do go 2");
    CHECK(stage.play("do go 0") == Said{"9: no more than 64 calls may wait at once"});
    CHECK(stage.state().scripts.waiting.size() == 64);
}

TEST_CASE("scripts together never keep more than a save can hold") {
    std::vector<PackSource::File> files = stage_files("");
    for (int i = 0; i < 5; ++i)
        files.push_back(
            {"hoard" + std::to_string(i) + ".ark", "on start\nglobal a\na = list(60000, -9223372036854775807)\nendon"});
    Stage stage{files};
    CHECK(stage.said.size() == 2);
    CHECK(has_beginning(stage.said, "1: out of memory: all scripts together"));
    stage.play("wait");
}

TEST_CASE("a run-time error names its line and calls, undoes its variables, and keeps what was done") {
    Stage stage{
        "n = 0\nfun part(d)\nreturn 10 / d\nendfun\n"
        "on verb go\nglobal n\nn = n + 1\nadd_gold(1)\nsay(part(number(words)))\nendon"};
    CHECK(stage.play("do go 0") == Said{"3: division by zero"});
    const auto failed = std::ranges::find_if(
        stage.run.events(), [](const Event& event) { return std::holds_alternative<event::ScriptFailed>(event.what); });
    CHECK(std::get<event::ScriptFailed>(failed->what) ==
          event::ScriptFailed{"trial/main.ark", 3, "division by zero", {"in part, called at trial/main.ark:9:5"}});
    CHECK(stage.variable("n") == "0");
    CHECK(stage.play("do go 5") == Said{"2"});
    CHECK(stage.variable("n") == "1");
    CHECK(stage.state().gold == 2);
}

TEST_CASE("a pure hook that fails is passed over, and is told of once") {
    Stage stage{"on mind brute\nwhile true\nwend\nendon\non damage brute\nreturn \"much\"\nendon\n" +
                starting_in(R"(["######", "#@..b#", "######"])")};
    CHECK(stage.view().intent(stage.monster().id).kind == IntentKind::approach);
    REQUIRE(stage.play("wait").size() == 1);
    CHECK(stage.said[0].find("out of fuel") != std::string::npos);
    CHECK(stage.play("wait").empty());
    const int health = stage.monster().health;
    for (int i = 0; i < 6 && stage.monster().health == health; ++i) stage.play("east");
    CHECK(stage.said == Said{"5: what this hook returns needs a number, not a text"});
    CHECK(stage.monster().health < health);
}

TEST_CASE("a script's unannounced harm is within the shown risk and the cap, and never kills") {
    const std::string deed = GENERATE(
        as<std::string>{}, "hurt(hero, 9999)", "hurt(hero, 2, \"force\")", "for i = 1 to 50\nhurt(hero, 2)\nnext",
        "effect({\"do\": \"perish\"}, hero)", "effect({\"do\": \"damage\", \"amount\": 999, \"radius\": 3}, xy(2, 2))",
        "run(\"doom\")", "zap(hero)", "zap(hero)\nsleep(1)\nzap(hero)", "call(\"zap_hero\")");
    INFO(deed);
    Stage stage{"on start\ndismiss(\"goblin\")\nendon\non turn\n" + deed + "\nendon\n" +
                    "fun zap(who)\nhurt(who, 4)\nendfun\nfun zap_hero(hero)\nzap(hero)\nendfun",
                "[script.doom]\neffects = [{ do = 'damage', amount = 500 }]"};
    for (int turn = 0; turn < 60; ++turn) {
        const int taken = stage.view().statistics().damage_taken;
        const int risk = stage.view().risk();
        stage.play("wait");
        const int loss = stage.view().statistics().damage_taken - taken;
        REQUIRE(loss <= risk);
        REQUIRE(loss <= stage.hero().stats().health / 3);
    }
    CHECK(stage.hero().is_alive());
    CHECK(stage.view().statistics().damage_taken >= stage.hero().stats().health - 1);
}

TEST_CASE("the risk shows what an answer may cost, and not what a script does to monsters") {
    Stage stage{
        "on start\ndismiss(\"goblin\")\nwhile ask(\"?\") <> \"echo\"\nhurt(hero, 3, \"force\")\nwend\nendon\n"
        "on turn\nhurt(\"watchman\", 9)\nendon"};
    CHECK(stage.view().risk() == 3);
    const int health = stage.hero().health;
    stage.play("reply wind");
    CHECK(stage.hero().health == health - 3);
    stage.play("reply echo");
    CHECK(stage.view().risk() == 0);
}

TEST_CASE("the risk has the harm of bystanders in sight, and an action's that of its hooks") {
    const auto [script, line] = GENERATE(table<std::string, std::string>({
        {"on turn watchman\nhurt(hero, 3, \"force\")\nendon", "wait"},
        {"on step\nhurt(me, 3, \"force\")\nendon", "east"},
        {"on verb pray\nhurt(hero, 3, \"force\")\nendon\non verb sing\nhurt(hero, 1)\nendon", "do pray"},
        {"on say\nhurt(hero, 3, \"force\")\nendon", "say hello"},
    }));
    Stage stage{starting_in(R"(["#####", "#@.w#", "#####"])") + script};
    INFO(script);
    CHECK(stage.view().risk(parse_canonical(stage.content(), line).value_or(Action{})) == 3);
    stage.play(line);
    CHECK(stage.view().statistics().damage_taken == 3);
}

TEST_CASE("a hook that answers a wound does not answer its own") {
    Stage stage{starting_in(R"(["#####", "#@.w#", "#####"])") +
                "on verb poke\nhurt(\"watchman\", 1)\nendon\non hurt watchman\nhurt(me, 2)\nendon"};
    stage.play("do poke");
    CHECK(stage.monster().health == stage.monster().stats().health - 3);
}

TEST_CASE("a call that sleeps outlasts another that uses up the fuel") {
    Stage stage{"on start\nsleep(1)\nsay(turn())\nendon\non verb spin\nwhile true\nwend\nendon"};
    CHECK(stage.play("do spin").size() == 1);
    CHECK(stage.play("wait") == Said{"2"});
}

TEST_CASE("a damage hook cannot make an unannounced blow pass the cap") {
    Stage stage{"on damage fighter\nreturn 9999\nendon\n" + starting_in(R"(["####", "#@b#", "####"])")};
    CHECK(stage.view().intent(stage.monster().id).kind == IntentKind::wind_up);
    stage.play("wait");
    CHECK(stage.view().risk() >= stage.hero().health);
}

TEST_CASE("announced cells are on screen for a whole action, wherever they come from, and then can kill") {
    const std::string hook = GENERATE("start", "verb go", "turn", "turn goblin");
    INFO(hook);
    for (const bool steps_aside : {true, false}) {
        Stage stage{"on start\nset_side(\"goblin\", \"neutral\")\nendon\non verb go\nendon\non " + hook +
                    "\nif not flag(\"bell_rung\") then announce([hero, xy(2, 1), xy(0, 0), xy(99, 99)], 999)\n"
                    "set_flag(\"bell_rung\")\nendon"};
        for (int i = 0; i < 3 && stage.view().threats().empty(); ++i) stage.play("do go");
        REQUIRE(stage.view().threats().size() == 2);
        CHECK(stage.view().threats()[0].turns == 1);
        CHECK(stage.view().risk() >= stage.hero().health);
        stage.play(steps_aside ? "south" : "wait");
        CHECK(stage.hero().is_alive() == steps_aside);
        CHECK(stage.view().threats().empty());
    }
}

}  // namespace ark::test
