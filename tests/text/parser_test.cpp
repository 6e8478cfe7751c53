#include "base/dice.hpp"
#include "text/table.hpp"

namespace ark::text {
namespace {

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

// The hero stands at 3 2, with a blade (a), a club (b), pins (c), a tonic (d) and a rod (e).
const std::string den = R"(map = """
##########
#..k...b.#
#.+@B..b>#
#..&..t..#
##########
"""
[legend]
B = { monster = "bear" }
b = { monster = "cub" }
k = { spot = "crank" }
t = { item = "test_pin" }
"&" = { terrain = "open_door" }
)";

void check_lines(std::string_view code, Cases cases) {
    test::GameTable table{den, code};
    for (const auto& [line, expected] : cases) {
        INFO(code << ": " << line);
        CHECK(table.read(line) == expected);
    }
}

TEST_CASE("the lines of the interface work in every language") {
    for (const std::string_view code : test::languages) {
        check_lines(code, {{"north", "north"},     {"SouthWest", "southwest"},
                           {"w", "north"},         {"s", "south"},
                           {"d", "east"},          {"a", "west"},
                           {"ne", "northeast"},    {"nw", "northwest"},
                           {"se", "southeast"},    {"sw", "southwest"},
                           {"go east", "east"},    {"move  east", "east"},
                           {"walk\tEAST", "east"}, {"go a", "west"},
                           {"wait", "wait"},       {".", "wait"},
                           {"pickup", "pickup"},   {"descend", "descend"},
                           {"explore", "EXPLORE"}, {"rest", "REST"},
                           {"fight", "FIGHT"},     {"East !", "east!"},
                           {"d!", "east!"},        {"\xef\xbb\xbf east \r", "east"},
                           {"", "SKIP"},           {"  # east", "SKIP"}});
        test::GameTable table{den, code};
        for (const std::string_view line : {"x", "e", "n", "!", ",", "east east", "eastward"})
            CHECK(table.read(line).starts_with("NO "));
    }
}

TEST_CASE("every canonical line means itself, with or without its mark") {
    for (const std::string_view code : test::languages) {
        test::GameTable table{den, code};
        for (const std::string line : {"buy",
                                       "attack 4 2",
                                       "attack 9 9 with z",
                                       "close 3 3",
                                       "equip a",
                                       "remove a",
                                       "drop d",
                                       "use d",
                                       "use a",
                                       "use e 7 1",
                                       "throw a 4 2",
                                       "cast wall venom",
                                       "cast bolt fire 4 2",
                                       "skill brace",
                                       "skill nudge 4 2",
                                       "operate 3 1",
                                       "talk 4 2",
                                       "answer 2",
                                       "farewell",
                                       "study 3 1",
                                       "study a",
                                       "talent seasoned",
                                       "enchant a"}) {
            CHECK(table.read(line) == line);
            CHECK(table.read(line + "!") == line + "!");
        }
        CHECK(table.read("study!") == "study!");
        CHECK(table.read("USE E!") == "use e!");
    }
}

TEST_CASE("counts, runs and travel") {
    check_lines("en", {{"5 east", "east x5"},
                       {"east 5", "east x5"},
                       {"go north 3 steps", "north x3"},
                       {"wait 10", "wait x10"},
                       {"go 3 steps to the east", "east x3"},
                       {"go 3 steps", "NO You see nothing called “3 steps”."},
                       {"3 times wait", "wait x3"},
                       {"0 east", "NO That needs a number from 1 to 999."},
                       {"wait 99999999999999999999", "NO That needs a number from 1 to 999."},
                       {"2 explore", "NO That command cannot be given a count."},
                       {"run east", "RUN east"},
                       {"travel", "PICK travel"},
                       {"travel to the stairs", "TRAVEL stairs"},
                       {"travel 6,3", "TRAVEL 6 3"},
                       {"go to pin", "TRAVEL 6 3"},
                       {"travel 60 3", "NO That is beyond the map."},
                       {"7", "NUMBER 7"}});
}

TEST_CASE("things are named by any part that tells them apart") {
    check_lines("en", {{"drink tonic", "use d"},
                       {"quaff a tonic", "use d"},
                       {"drink the potion", "use d"},
                       {"drink club", "NO You cannot drink that."},
                       {"wield club", "equip b"},
                       {"put the old club on", "equip b"},
                       {"use club", "equip b"},
                       {"take off blade", "remove a"},
                       {"drop pins", "drop c"},
                       {"drop cl", "drop b"},
                       {"drop harp", "NO Nothing in your pack is called “harp”."},
                       {"attack bear with club", "attack 4 2 with b"},
                       {"hit east", "attack 4 2"},
                       {"attack", "attack 4 2"},
                       {"throw tonic of fire at the bear", "throw d 4 2"},
                       {"throw pin east", "throw c 4 2"},
                       {"zap rod at bear", "use e 4 2"},
                       {"cast fire bolt at bear", "cast bolt fire 4 2"},
                       {"cast frost bear", "cast bolt frost 4 2"},
                       {"nudge bear", "skill nudge 4 2"},
                       {"use nudge on bear", "skill nudge 4 2"},
                       {"talk to bear", "talk 4 2"},
                       {"open door", "west"},
                       {"open", "WHICH [open 3 1] [open 2 2]"},
                       {"close door", "close 3 3"},
                       {"close", "close 3 3"},
                       {"pull crank", "operate 3 1"},
                       {"use crank", "operate 3 1"},
                       {"use club on crank", "use b 3 1"},
                       {"take pin", "TRAVEL 6 3"},
                       {"get all", "pickup"},
                       {"attack dragon", "NO You see nothing called “dragon”."}});
}

TEST_CASE("each language has its own words, and names in any of their forms") {
    check_lines("bg", {{"ИЗТОК", "east"},
                       {"върви на запад", "west"},
                       {"изпий отварата", "use d"},
                       {"хвани сопата", "equip b"},
                       {"удари сивия мечок със старата сопа", "attack 4 2 with b"},
                       {"удари мечока", "attack 4 2"},
                       {"хвърли отварата на огъня по мечока", "throw d 4 2"},
                       {"остави меча", "drop a"},
                       {"иди до стълбите", "TRAVEL stairs"}});
    check_lines("de", {{"Süden", "south"},
                       {"geh nach Osten", "east"},
                       {"greif den braunen Bären mit dem Knüppel an", "attack 4 2 with b"},
                       {"leg die alte Klinge ab", "remove a"},
                       {"wirf Nadel auf Bär", "throw c 4 2"},
                       {"trink wasser", "use d"},
                       {"öffne die Tür", "west"}});
    check_lines("es", {{"ir al este", "east"},
                       {"ataca al oso con el garrote", "attack 4 2 with b"},
                       {"bebe el tonico", "use d"},
                       {"lanza una aguja al oso", "throw c 4 2"},
                       {"cierra la puerta", "close 3 3"},
                       {"lanza saeta de fuego al oso", "cast bolt fire 4 2"}});
}

TEST_CASE("a small word inside a name does not split it") {
    test::GameTable table{"map = \"@L\"\nlegend.L = { terrain = \"locked_door\" }\nhero.items = [\"iron_key\"]\n",
                          "es"};
    CHECK(table.read("abre la puerta con cerrojo") == "east");
    CHECK(table.read("abre la puerta con cerrojo con la llave") == "use f 1 0");
    CHECK(table.read("abre la puerta con la llave") == "use f 1 0");
    CHECK(table.read("use key on door") == "use f 1 0");
}

TEST_CASE("an ambiguous name asks which, and takes a number or a word for an answer") {
    check_lines("en", {{"drop old", "WHICH [drop a] [drop b]"},
                       {"2", "drop b"},
                       {"2", "NUMBER 2"},
                       {"drop old", "WHICH [drop a] [drop b]"},
                       {"blade", "drop a"},
                       {"drop old", "WHICH [drop a] [drop b]"},
                       {"east", "east"},
                       {"equip old", "equip b"},
                       {"travel to cub", "WHICH [travel to 7 2] [travel to 7 1]"},
                       {"2", "TRAVEL 7 1"},
                       {"cast bolt at bear", "WHICH [cast bolt fire at bear] [cast bolt frost at bear]"},
                       {"1", "cast bolt fire 4 2"}});
}

TEST_CASE("what is left out is passed up to be chosen") {
    check_lines("en", {{"zap rod", "AIM use e 0 0"},
                       {"use e", "AIM use e 0 0"},
                       {"throw c", "AIM throw c 0 0"},
                       {"cast fire bolt", "AIM cast bolt fire 0 0"},
                       {"skill nudge", "AIM skill nudge 0 0"},
                       {"drink", "PICK use"},
                       {"cast", "PICK cast"}});
}

TEST_CASE("a number means that entry of the last list") {
    check_lines("en", {{"attack 1", "attack 4 2"},
                       {"items", "1. pin, 3 east 1 south."},
                       {"travel 1", "TRAVEL 6 3"},
                       {"travel 2", "NO The list has no number 2."},
                       {"exits", "1. stairs, 5 east.\n2. crank, 1 north.\n3. door, 1 west."},
                       {"travel 1", "TRAVEL 8 2"},
                       {"open 3", "west"}});
}

TEST_CASE("an unknown line names the nearest command, or its flaw") {
    check_lines("en", {{"exlpore", "NO “exlpore” is not a command. Did you mean “explore”?"},
                       {"n", "NO “n” is not a command. Did you mean “north”?"},
                       {"desc", "NO “desc” is not a command. Did you mean “descend”?"},
                       {"\x1b[2J", "NO “\ufffd[2J” is not a command. Try “help”."},
                       {"caf\xe9", "NO That line is not UTF-8 text."},
                       {std::string(4097, 'a'), "NO That line is longer than 4096 bytes."}});
    check_lines("bg", {{"изтог", "NO „изтог“ не е команда. Може би „изток“?"}});
}

TEST_CASE("screens add words with typed arguments") {
    const Language german{test::workshop(), "de"};
    Parser parser{german};
    const std::array words{Word{"save", Takes::number, false, 1, 9}, Word{"info", Takes::text},
                           Word{"load", Takes::hero_class}, Word{"quit"}};
    const auto argument = [&](std::string_view line) {
        return std::get<request::Screen>(parser.parse(line, {words})).argument;
    };
    const auto complaint = [&](std::string_view line) {
        return std::get<request::Unclear>(parser.parse(line, {words})).message;
    };
    CHECK(std::get<std::int64_t>(argument("Speichern 09")) == 9);
    CHECK(std::get<std::string>(argument("INFO  Мира, the  Bold!")) == "Мира, the  Bold!");
    CHECK(std::get<ClassId>(argument("load tester")) == test::id_of<ClassDef>("tester"));
    CHECK(argument("q").index() == 0);
    CHECK(complaint("save 10") == "Dazu gehört eine Zahl von 1 bis 9.");
    CHECK(complaint("save") == "Dazu gehört eine Zahl von 1 bis 9.");
    CHECK(complaint("east") == "„east“ geht in dieser Ansicht nicht.");
    CHECK(test::mentions(complaint("beendne"), "„beenden“"));
    CHECK(parser.complete("bee", {words}) == std::vector<std::string>{"beenden"});
    CHECK(spelling(german, "quit") == "beenden");
}

TEST_CASE("a word that takes a cell looks at whatever else is named") {
    test::GameTable table{den};
    const std::array words{Word{"info", Takes::cell}};
    CHECK(std::get<Point>(std::get<request::Screen>(table.parse("info 4 2", words)).argument) == Point{4, 2});
    CHECK(std::get<Point>(std::get<request::Examine>(table.parse("info bear", words)).what) == Point{4, 2});
    CHECK(std::get<Letter>(std::get<request::Examine>(table.parse("info club", words)).what) == Letter{1});
}

TEST_CASE("a line is split into its first command and the rest") {
    test::GameTable table{den};
    const auto parts = [&](std::string_view line) {
        std::string all;
        for (const std::string& part : table.parser.split(line, {{}, &table.view})) all += "[" + part + "]";
        return all;
    };
    CHECK(parts("east then west then look") == "[east][west then look]");
    CHECK(parts("throw pin and club at the bear and wait") == "[throw pin at the bear][throw club at the bear][wait]");
    CHECK(parts("put club and blade on") == "[put club on][put blade on]");
    CHECK(parts("take all") == "[pickup 6 3]");
    CHECK(parts("drop a and d") == "[drop a][drop d]");
    CHECK(parts("drop a and s") == "[drop a][s]");
    CHECK(parts("drop pins and nudge bear") == "[drop pins][nudge bear]");
    for (const std::string line : {"travel 6,3", "throw pin, east", "travel 2 east, 1 south", ".", "?", "then", "and"})
        CHECK(parts(line) == "[" + line + "]");
}

TEST_CASE("completion offers commands, then the names that can follow them") {
    test::GameTable table{den};
    const auto complete = [&](std::string_view start) { return table.parser.complete(start, {{}, &table.view}); };
    CHECK(complete("expl") == std::vector<std::string>{"explore"});
    CHECK(complete("drop ol") == std::vector<std::string>{"drop old blade", "drop old club"});
    CHECK(complete("attack the cu") == std::vector<std::string>{"attack the bear cub"});
}

TEST_CASE("any heap of known words is read without harm to the game") {
    const std::array<std::string_view, 48> heap{
        "it",  "them",  "and",  "then", "all",    "but",   "give",  "drop",        "enter", "up",    "club,", "x.",
        "use", "throw", "cast", "look", "attack", "open",  "go",    "take",        "put",   "on",    "with",  "at",
        "the", "a",     "z",    "1",    "-1",     "0",     "99",    "99999999999", "bear",  "old",   "door",  "fire",
        "!",   "...",   "east", "me",   "talent", "nudge", "close", "read",        "off",   "times", "pull",  "study"};
    test::GameTable table{den};
    const auto before = table.run.hash();
    Dice dice{2026};
    for (int i = 0; i < 3000; ++i) {
        std::string line;
        for (int words = dice.between(1, 5); words > 0; --words) line.append(dice.pick(heap)).append(" ");
        const std::string answer = table.read(line);
        for (const std::string& part : table.parser.split(line, {{}, &table.view})) CHECK(!part.empty());
        table.parser.complete(line, {{}, &table.view});
        if (answer.empty() || test::mentions(answer, "parse.")) FAIL_CHECK(line << ": " << answer);
    }
    CHECK(table.run.hash() == before);
}

}  // namespace
}  // namespace ark::text
