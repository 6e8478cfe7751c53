#include "base/dice.hpp"
#include "base/lists.hpp"
#include "base/strings.hpp"
#include "desk.hpp"
#include "support/catch.hpp"
#include "ui/screens/screens.hpp"

namespace ark::ui::test {

using Names = std::vector<std::string>;

TEST_CASE("a corridor reads as it is drawn") {
    Desk desk;
    desk.in_corridor("g...@......>", chasing_goblin);
    CHECK(desk.type("d").shows("#.g...@.....>#"));
    CHECK(desk.type("a").shows("#..g.@......>#"));
    const auto hash = desk.shown().hash;
    CHECK(!desk.type("x").ok);
    CHECK(desk.shown().shows("Turn 2"));
    CHECK(desk.shown().hash == hash);
}

TEST_CASE("a sleeper is a z, and the battle opens over the map and hands back its result") {
    Desk desk;
    desk.in_corridor("g...@......>", sleeping_goblin);
    CHECK(desk.type({"d", "d", "a", "a"}).shows("#z...@......>#"));
    CHECK(desk.type("a").shows("#g..@.......>#"));
    CHECK(desk.type("a").screens == Names{"map", "battle"});
    CHECK(desk.shown().shows("#.g@........>#"));
    CHECK(desk.shown().shows("%"));
    CHECK(!desk.type("back").ok);
    CHECK(desk.type("i").screens == Names{"map", "battle", "inventory"});
    desk.type("back");
    while (desk.view().battle()) REQUIRE(desk.type("fight").ok);
    CHECK(desk.shown().screens == Names{"map"});
    CHECK(desk.shown().shows("Battle won"));
}

TEST_CASE("screens open and close without taking a turn") {
    Desk desk;
    const auto hash = desk.in_new_run(7).shown().hash;
    CHECK(!desk.type("back").ok);
    CHECK(!desk.type("yes").ok);
    for (const std::string_view line : {"inventory", "help", "menu", "history", "character", "overview", "journal",
                                        "bestiary", "discoveries", "settings", "examine", "travel"}) {
        CAPTURE(line);
        CHECK(desk.type({line, line}).screens == Names{"map", std::string{line}});
        CHECK(desk.type("back").screens == Names{"map"});
        CHECK(desk.shown().hash == hash);
    }
    CHECK(!desk.type({"inventory", "east"}).ok);
    CHECK(desk.shown().hash == hash);
}

TEST_CASE("the end of a run still shows its last position") {
    Desk desk;
    desk.in_corridor("@.>").type({"d", "d", "descend"});
    CHECK(desk.shown().screens == Names{"map", "end"});
    CHECK(desk.shown().shows("#..@#"));
    CHECK(desk.shown().shows("Victory"));
    CHECK(!desk.type("west").ok);
    CHECK(!desk.type("explore").ok);
    CHECK(desk.type("new").screens == Names{"title", "new_game"});
    CHECK(desk.session().saves.store().hall().entries.size() == 1);
}

TEST_CASE("a hazard is asked about, unless the line ends in a mark") {
    Desk desk;
    const auto hash = desk.in_corridor("@f.>", "[legend.f]\nterrain = \"fire\"\n").shown().hash;
    for (const std::string_view refusal : {"no", "back"}) {
        CHECK(desk.type("east").top() == "confirm");
        CHECK(desk.shown().shows("#@"));
        CHECK(!desk.type("wait").ok);
        CHECK(desk.type(refusal).screens == Names{"map"});
        CHECK(desk.shown().hash == hash);
    }
    CHECK(desk.session().saves.run()->commands() == 0);
    if (GENERATE(true, false)) desk.type({"east", "yes"});
    else desk.type("east!");
    CHECK(desk.view().at().x == 2);
}

TEST_CASE("a step picks things up, unless the line ends in a mark") {
    const std::string_view step = GENERATE("east", "east!");
    Desk desk;
    desk.in_corridor("@t.>", "[legend.t]\nitem = \"healing_potion\"\n").type(step);
    CHECK(desk.view().items().size() == (step == "east" ? 0 : 1));
}

TEST_CASE("quitting asks nothing outside the terminal") {
    Desk desk;
    CHECK(desk.in_new_run(1).type("q").screens.empty());
    CHECK(desk.loop().exit_reason() == ExitReason::quit);
}

TEST_CASE("a name is kept as typed, or refused") {
    Desk desk;
    desk.at_title().type("new");
    CHECK(!desk.type("name " + std::string(300, 'a')).ok);
    CHECK(!desk.type("name a\x1b[2J").ok);
    CHECK(!desk.type("seed 4294967296").ok);
    CHECK(desk.type({"NAME ../Мира #1!", "seed 010", "class mage", "start"}).ok);
    CHECK(desk.view().hero().name == "../Мира #1!");
    CHECK(desk.view().seed() == 10);
}

TEST_CASE("the tutorial leads the title menu, and its campaign brings its pack") {
    Desk desk;
    CHECK(desk.at_title().shown().page->choices.front().line == "pack tutorial");
    CHECK(desk.type({"new", "campaign tutorial", "start"}).ok);
    CHECK(desk.view().content()[desk.view().campaign()].tutorial);
    CHECK(desk.type({"save 1", "menu", "title", "new", "start", "load 1"}).ok);
    CHECK(desk.session().content()[desk.view().campaign()].tutorial);
}

TEST_CASE("the record of a daily run names its seed and its twist, in any mode") {
    Desk desk(GENERATE(Mode::terminal, Mode::plain, Mode::narrate));
    desk.at_title().session().open(daily_screen(desk.session(), {.seconds = 86'400}));
    desk.type({"class mage", "start", "wait"});
    Desk again;
    again.at_title();
    for (const std::string& line : desk.recorded) again.type(line);
    CHECK(again.view().seed() == 19'700'102);
    CHECK(again.view().twist());
    CHECK(again.shown().hash == desk.shown().hash);
}

TEST_CASE("a game line goes through a dialogue") {
    Desk desk;
    desk.in_corridor("m@..>", "[legend.m]\nmonster = \"merchant\"\nstate = \"wander\"\n");
    CHECK(desk.type("west!").screens == Names{"map", "dialogue"});
    CHECK(desk.shown().shows("@..>#"));
    const std::string_view line = GENERATE("east!", "back");
    CHECK(desk.type(line).ok);
    CHECK(desk.shown().screens == Names{"map"});
}

TEST_CASE("every legal line is accepted, and the recording of them plays the same in any language") {
    const std::uint32_t seed = GENERATE(1U, 2U, 3U, 4U, 5U);
    Desk desk;
    desk.in_new_run(seed, std::array{"fighter", "stalker", "mage", "botanist", "truant"}[seed - 1]);
    Dice dice{seed};
    for (int i = 0; i < 300 && !desk.view().ending(); ++i) {
        const Names legal = desk.shown().legal;
        REQUIRE(!legal.empty());
        std::string line = contains(legal, "explore") && dice.chance(30) ? "explore" : dice.pick(legal);
        if (contains(legal, "fight") && dice.chance(60)) line = "fight";
        CAPTURE(line, desk.shown().text);
        REQUIRE(desk.type(line).ok);
        REQUIRE(desk.shown().cells.cuts() == 0);
    }

    Desk other(Mode::json, std::array{"bg", "de", "es"}[seed % 3]);
    const std::string recording = desk.session().saves.run()->recording();
    std::vector<Input> lines;
    for (Lines line(recording); line.advance();) lines.emplace_back(input::Line{std::string{line.raw()}});
    CHECK(other.at_title().hurry(lines).ok);
    CHECK(other.shown().hash == desk.shown().hash);
}

}  // namespace ark::ui::test
