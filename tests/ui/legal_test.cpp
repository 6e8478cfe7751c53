#include <set>

#include "base/dice.hpp"
#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"

// Whatever a screen lists as legal, it accepts.
namespace ark::ui::test {
namespace {

// Two or more of everything: near and far, in reach and cut off.
const std::string twins = R"(map = '''
###############
#M..g....|..g.#
#.+......|..M.#
#.+@'.t..|..x.#
#..'M....|....#
#.k.......g..>#
###############
'''
legend.M = { monster = "merchant" }
legend.g = { monster = "goblin", state = "asleep" }
legend.t = { item = "lightning_wand" }
legend.x = { item = "banishing_wand" }
legend.k = { item = "torch" }
legend."|" = { terrain = "bars" }
[hero]
gold = 200
items = ["iron_key", "haste_potion", "lightning_wand", "banishing_wand", "axe"]
forms = ["bolt"]
elements = ["fire", "frost"]
)";

constexpr auto ambiguous = std::to_array<std::string_view>({"attack goblin",
                                                            "5 attack goblin",
                                                            "talk merchant",
                                                            "talk to merchant",
                                                            "travel goblin",
                                                            "travel merchant",
                                                            "open door",
                                                            "open",
                                                            "close door",
                                                            "close",
                                                            "open door with key",
                                                            "open with key",
                                                            "use key on door",
                                                            "give key to merchant",
                                                            "give merchant key",
                                                            "examine goblin",
                                                            "look wand",
                                                            "item wand",
                                                            "take wand",
                                                            "drop wand",
                                                            "equip wand",
                                                            "remove wand",
                                                            "enchant wand",
                                                            "zap wand at goblin",
                                                            "throw potion at goblin",
                                                            "drink potion",
                                                            "pull door",
                                                            "use door",
                                                            "enter door",
                                                            "inventory then throw 1 at goblin",
                                                            "x axe then throw it at goblin"});

}  // namespace

TEST_CASE("every legal line of the question which one is accepted") {
    int accepted = 0;
    int withheld = 0;
    for (const std::string_view line : ambiguous) {
        Desk desk(Mode::json);
        desk.in_scenario(twins).type("save 1");
        const Shown asked = desk.type(line);
        if (asked.top() != "which") continue;
        for (const Choice& choice : asked.page->choices) {
            desk.type({"load 1", line});
            const Shown& shown = desk.type(choice.line);
            CAPTURE(line, choice.line, shown.said);
            CHECK(shown.ok == contains(asked.legal, choice.line));
            ++(shown.ok ? accepted : withheld);
        }
    }
    CHECK(accepted > 20);
    CHECK(withheld > 5);
}

TEST_CASE("every legal line on a random walk through the screens is accepted") {
    constexpr auto openers = std::to_array<std::string_view>(
        {"inventory",   "menu",     "history",     "character", "overview", "journal",  "bestiary",
         "discoveries", "settings", "examine",     "travel",    "use",      "throw",    "equip",
         "remove",      "drop",     "cast",        "skill",     "slots",    "help",     "attack",
         "talk",        "keys",     "last battle", "save 2",    "throw c",  "talk 4 4", "item a"});
    std::set<std::string> visited;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        Dice dice{seed};
        Desk desk(values_of<Mode>[seed % 4], std::array { "bg", "de", "en", "es" }[seed / 4 % 4]);
        if (seed % 3 == 0) desk.at_title();
        else desk.in_scenario(twins);
        for (int step = 0; step < 250; ++step) {
            if (dice.chance(25))
                desk.hurry({input::Line{std::string{dice.chance(40) ? dice.pick(ambiguous) : dice.pick(openers)}}});
            if (desk.loop().deadline() && desk.shown().top() != "replay") desk.resize(least_size);
            std::vector<std::string> legal = desk.shown().legal;
            std::erase(legal, "lan");  // Tests keep to loopback.
            const std::string screen = desk.shown().top();
            CAPTURE(seed, step, screen);
            REQUIRE(!legal.empty());
            const std::string line = dice.pick(legal);
            const Shown& shown = desk.hurry({input::Line{line}});
            CAPTURE(line, shown.said);
            CHECK(shown.ok);
            visited.insert(screen);
        }
    }
    for (const std::string screen :
         {"title",  "new_game", "adventures", "map",      "battle",  "inventory", "item",
          "use",    "throw",    "drop",       "spells",   "skills",  "target",    "examine",
          "travel", "overview", "which",      "dialogue", "confirm", "menu",      "settings",
          "keys",   "help",     "history",    "journal",  "slots",   "end",       "replay"}) {
        CAPTURE(screen);
        CHECK(visited.contains(screen));
    }
}

}  // namespace ark::ui::test
