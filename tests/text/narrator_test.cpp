#include "text/table.hpp"

namespace ark::text {
namespace {

struct Listening : test::GameTable {
    using GameTable::GameTable;
    Narrator narrator;

    std::string news() { return test::lines_of(narrator.news(language, view, run.events())); }
    std::string after(std::string_view line) {
        play(line);
        return news();
    }
};

TEST_CASE("the narrator tells each thing once") {
    Listening game{R"(map = """
##############
#........B..>#
#...@..t.....#
##############
"""
[legend]
B = { monster = "bear" }
t = { item = "test_pin" }
)"};
    CHECK(game.news() ==
          "Health 30 of 30, mana 20 of 20.\nIn sight: bear, 5 east 1 north, asleep.\nFound: pin, 3 east.");
    CHECK(game.after("wait").empty());
    CHECK(game.after("east") == "Found: stairs, 7 east 1 north.");
    CHECK(game.after("west").empty());
    CHECK(game.read("foes") == "1. bear, 5 east 1 north, asleep, health 12 of 12.");
    CHECK(game.after("west").empty());
    CHECK(game.after("west").empty());
    CHECK(game.after("west") == "Nobody is in sight.");
}

TEST_CASE("the narrator says whether the hero stands in the way of a blow, and the health left") {
    Listening game{R"(map = """
#####
#.@G#
#####
"""
legend.G = { monster = "giant", state = "chase" }
)"};
    game.news();
    CHECK(game.after("wait").ends_with(
        "Giant, 1 east, strikes now.\nYou stand in the way of up to 9 damage! Safe steps: west.\n"
        "Risk: up to 9 before your next turn."));
    CHECK(game.after("wait").starts_with("Health 21 of 30."));
    CHECK(game.read("adjacent") ==
          "North, south, northeast, northwest, southeast, southwest: wall.\nEast: Giant.\nWest: floor.");
    CHECK(game.read("status").starts_with(
        "Health 21 of 30, mana 20 of 20.\nEquipped: old blade.\nSkills: nudge (ready)."));
}

TEST_CASE("the narrator repeats a deadly risk until it has passed") {
    Listening game{R"(map = """
#####
#.@G#
#####
"""
legend.G = { monster = "giant", state = "chase" }
hero.hp = 9
)"};
    game.news();
    CHECK(game.after("wait").ends_with("Deadly danger! You could take 9 damage before you act again, and die."));
    CHECK(game.read("status").find("Deadly danger!") != std::string::npos);
    CHECK(game.after("west").ends_with("No risk now."));
}

}  // namespace
}  // namespace ark::text
