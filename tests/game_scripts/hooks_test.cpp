#include "game_scripts/stage.hpp"

namespace ark::test {

TEST_CASE("a hook on a trigger event makes its subject usable, and is told who and where") {
    Stage stage{R"(on start
          dismiss("goblin")
        endon
        on use lever
          print me = hero, cell.x, cell.y, item
        endon
        on enter lever
          say("on it")
        endon
        on pickup dart, dagger
          say("sharp")
        endon
        on verb litter
          drop("dart", hero)
        endon)"};
    stage.play("east", 5);
    CHECK(stage.play("operate 7 1") == Said{"true 7 1 "});
    CHECK(stage.play("east") == Said{"on it"});
    stage.play("do litter");
    CHECK(stage.play("pickup") == Said{"sharp"});
    CHECK(stage.attempt("operate 6 1") == Refusal::nothing_happens);
}

TEST_CASE("hooks without a subject are every hero's, or every place's") {
    Stage stage{R"(turns = 0
        on turn
          global turns
          turns = turns + 1
        endon
        on turn in cellar
          say("drip")
        endon
        on step
          say(cell.x)
        endon
        on wait
          say("idle")
        endon
        on slay
          print kind(other), is_alive(other)
          travel("cellar")
        endon
        on enter
          say(place())
        endon
        on verb smite
          effect({"do": "damage", "amount": 99}, "goblin", hero)
        endon)"};
    CHECK(stage.said == Said{"yard"});
    CHECK(stage.play("southeast") == Said{"2"});
    CHECK(stage.play("wait") == Said{"idle"});
    CHECK(stage.variable("turns") == "2");
    CHECK(stage.play("do smite") == Said{"goblin false", "cellar", "drip"});
}

TEST_CASE("terrain has hooks for whoever enters it or stays on it") {
    Stage stage{
        "on start\nset_terrain(xy(2, 1), \"humming_tile\")\nendon\n"
        "on enter humming_tile\nprint \"click\", me = hero\nendon\non turn humming_tile\nsay(\"hum\")\nendon",
        "[terrain.humming_tile]\nlike = 'floor'"};
    CHECK(stage.play("east") == Said{"click true", "hum"});
    CHECK(stage.play("west").empty());
}

TEST_CASE("TOML calls a function, which may ask for the parties by name") {
    std::vector<PackSource::File> files = stage_files(
        "fun ring(cell, hero)\nprint \"main\", cell.x, name(hero)\nendfun\n"
        "on start\ntalk(\"bells\")\nendon\non verb chime\ncall(\"bell.ring\")\nsay(\"first\")\nendon",
        "[dialogue.bells]\ntext = 'trial.greeting'\n"
        "answers = [{ text = 'trial.greeting', effects = [{ do = 'call', function = 'main.ring' }] }]");
    files.push_back({"deep/bell.ark", "fun ring()\nsay(\"bell\")\nendfun"});
    Stage stage{files};
    CHECK(stage.play("answer 1") == Said{"main 1 Mira"});
    CHECK(stage.play("do chime") == Said{"first", "bell"});
}

TEST_CASE("verbs and said words take a turn, and only where a hook hears them") {
    Stage stage{R"(on verb dance, танцувай in yard
          say("danced " & words)
        endon
        on verb leave
          travel("cellar")
        endon
        on say xyzzy, "open sesame" in yard
          say("magic")
        endon
        on say in yard
          say("heard " & words)
        endon)"};
    CHECK(stage.view().verbs().size() == 2);
    CHECK(stage.play("do dance a Jig") == Said{"danced a Jig"});
    CHECK(stage.play("do ТАНЦУВАЙ") == Said{"danced "});
    CHECK(stage.play("say Open Sesame!") == Said{"magic"});
    CHECK(stage.play("say {hello} 100%") == Said{"heard {hello} 100%"});
    CHECK(stage.state().turn == 4);
    CHECK(stage.attempt("do sing") == Refusal::nothing_happens);
    CHECK(stage.view().check(action::Say{"two\nlines"}).refusal == Refusal::unfit_words);
    CHECK(stage.view().check(action::Say{""}).refusal == Refusal::unfit_words);
    stage.play("do leave");
    CHECK(stage.attempt("do dance") == Refusal::nothing_happens);
    CHECK(stage.attempt("say xyzzy") == Refusal::no_reply);
    CHECK_FALSE(stage.view().is_listened_to());
    CHECK(code_of(verify_with(stage.content(), stage.run.recording())) == "none");
}

TEST_CASE("a damage hook changes the odds on screen and the blow alike") {
    Stage stage{starting_in(R"(["#####", "#@b.#", "#####"])") + R"(shielded = true
        on damage brute
          if shielded then return 0
          if other = 0 then return amount
          return 17
        endon
        on verb zap
          global shielded
          shielded = false
          hurt("brute", 5, "force")
        endon)"};
    const int full = stage.monster().health;
    CHECK(stage.view().duel(stage.monster().id).mine.most == 0);
    stage.play("east", 3);
    CHECK(stage.monster().health == full);
    // The hook sees what the running call has just set.
    stage.play("do zap");
    CHECK(stage.monster().health == full - 5);
    CHECK(stage.view().duel(stage.monster().id).mine.least == 17);
    for (int i = 0; i < 6 && stage.monster().health == full - 5; ++i) stage.play("east");
    CHECK(stage.monster().health == full - 22);
}

TEST_CASE("a neutral whose hook refuses all damage is not angered") {
    const std::string room = starting_in(R"(["####", "#@w#", "####"])");
    Stage shielded{room + "on damage watchman\nreturn 0\nendon"};
    Stage plain{room};
    shielded.play("attack 2 1", 4);
    plain.play("attack 2 1");
    CHECK(shielded.monster().side == Side::neutral);
    CHECK(plain.monster().side == Side::foe);
}

TEST_CASE("a price hook gives the price shown and the price paid") {
    Stage stage{starting_in(R"(["####", "#@d#", "####"])") + R"(off = 0
        on price dagger
          return 50 - off
        endon
        on verb haggle
          global off
          off = 100
          add_gold(10)
        endon)"};
    stage.play("east");
    CHECK(stage.view().items_at({2, 1}).at(0).price == 50);
    CHECK(stage.attempt("buy") == Refusal::cannot_afford);
    stage.play("do haggle");
    CHECK(stage.view().items_at({2, 1}).at(0).price == 1);
    stage.play("buy");
    CHECK(stage.state().gold == 9);
}

TEST_CASE("a mind patrols, and its intent on screen is what it then does") {
    Stage stage{starting_in(R"(["#######", "#w..p.#", "#@....#", "#######"])") + R"(posts = ["post", xy(1, 1)]
        goal = 0
        on mind watchman
          if flag("bell_rung") then return stay()
          return go_to(posts[goal])
        endon
        on turn watchman
          global goal
          if distance(me, posts[goal]) = 0 then goal = 1 - goal
        endon
        on verb halt
          set_flag("bell_rung")
        endon)"};
    std::vector<int> columns;
    for (int turn = 0; turn < 7; ++turn) {
        CHECK(stage.view().intent(stage.monster().id).kind == IntentKind::wander);
        stage.play("wait");
        columns.push_back(stage.monster().at.x);
    }
    CHECK(columns == std::vector{2, 3, 4, 3, 2, 1, 2});
    stage.play("do halt");
    CHECK(stage.view().intent(stage.monster().id).kind == IntentKind::hold);
    CHECK(stage.monster().at.x == 2);
}

TEST_CASE("a mind's ability is announced where it aims, and waits for its conditions") {
    Stage stage{starting_in(R"(["#######", "#@....#", "#....b#", "#######"])") + R"(on mind brute
          if flag("bell_rung") then return use_ability("glare", beside(me, "west"))
          return stay()
        endon
        on verb ring
          set_flag("bell_rung")
        endon)"};
    stage.play("wait", 2);
    CHECK(stage.monster().at == Point{5, 2});
    stage.play("do ring");
    CHECK(stage.view().intent(stage.monster().id).kind == IntentKind::strike);
    CHECK(std::ranges::count(stage.view().threats(), Point{1, 2}, &Threat::at) == 1);
    const int health = stage.hero().health;
    stage.play("south");
    CHECK(stage.hero().health == health - 2);
    // While it cools down, the usual mind closes in.
    stage.play("wait");
    CHECK(stage.monster().at.x == 4);
}

TEST_CASE("a generated level depends on the seed, and not on the play before it") {
    const std::string script = R"(on generate cellar
          rows = grid(12, 5, "#")
          for x = 1 to 10
            rows[roll(1, 3)][x] = pick([".", "p"])
          next
          rows[2][1] = "@"
          return rows
        endon
        on verb go
          for i = 1 to number(words)
            roll(1, 6)
          next
          travel("cellar")
        endon)";
    const auto level = [&](std::uint32_t seed, const char* line) {
        Stage stage{stage_files(script), 1, seed};
        CHECK(stage.play(line).empty());
        CHECK(stage.state().here.size() == Size{12, 5});
        CHECK(stage.hero().at == Point{1, 2});
        return std::pair{stage.state().here.terrain, stage.state().here.spots};
    };
    CHECK((level(1, "do go 0") == level(1, "do go 9")));
    CHECK((level(1, "do go 0") != level(2, "do go 0")));
}

TEST_CASE("a level that cannot be drawn is named, and the place's own map stands") {
    for (const auto& [rows, cause] : std::to_array<std::pair<std::string, std::string>>({
             {R"(["#.#"])", "1: a level needs one \"@\" for the hero to start on, not 0"},
             {R"(["@Ж"])", "1: the place's legend does not explain the character at 1, 0"},
             {R"(["@Q"])", "1: the place's legend does not explain \"Q\" at 1, 0"},
             {R"(["@", [1]])", "1: row 1 must be a text or a list of from 1 to 128 characters"},
             {"5", "1: a level is a list of from 1 to 128 rows"},
         })) {
        const Stage stage{starting_in(rows)};
        CHECK(stage.said == Said{cause});
        CHECK(stage.state().here.size() == Size{5, 3});
    }
}

}  // namespace ark::test
