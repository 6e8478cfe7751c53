#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"

// Lines as a player of text adventures types them.
namespace ark::ui::test {
namespace {

using Typed = std::vector<std::string>;

// The hero has a sword (a) and a jerkin (b) on, a healing potion (c) and a key (d).
const std::string parlour = R"(map = '''
##############
#M.........###
#..........###
#....@.t.x.+>#
#..........###
#####]########
'''
legend.M = { monster = "merchant" }
legend.t = { item = "torch" }
legend.x = { item = "axe" }
legend."]" = { terrain = "locked_door" }
hero = { gold = 200, items = ["iron_key"] }
)";

std::optional<std::uint64_t> hash_after(const Typed& lines) {
    Desk desk(Mode::json);
    desk.in_scenario(parlour).type("set auto_pickup off");
    for (const std::string& line : lines) {
        CAPTURE(line);
        REQUIRE(desk.type(line).ok);
    }
    return desk.shown().hash;
}

// The line does what the plain ones do, in every mode, and its record replays in a pipe.
void check_means(const std::string& language, const std::string& line, const Typed& plain) {
    const auto expected = hash_after(plain);
    for (const Mode mode : values_of<Mode>) {
        Desk desk(mode, language, {.hints = false});
        desk.in_scenario(parlour).type("set auto_pickup off");
        const Shown& shown = desk.type(line);
        CAPTURE(language, line, name_of(mode), shown.said);
        CHECK(shown.ok);
        CHECK(shown.hash == expected);
        Desk again(Mode::json, language);
        again.in_scenario(parlour);
        for (const std::string& recorded : desk.recorded) again.type(recorded);
        CHECK(again.shown().hash == expected);
    }
}

}  // namespace

TEST_CASE("examine and x describe a thing as look does, and l looks") {
    Desk desk(GENERATE(Mode::terminal, Mode::plain, Mode::json, Mode::narrate), "en", {.hints = false});
    desk.in_scenario(parlour);
    const std::string merchant = desk.type("look merchant").said;
    for (const std::string_view line :
         {"examine merchant", "x merchant", "l at the merchant", "x him", "examine her"}) {
        CHECK(desk.type(line).said == merchant);
        CHECK(desk.shown().top() == "map");
    }
    const std::string here = desk.type("look").said;
    CHECK(desk.type("l").said == here);
    CHECK(!desk.type("x").ok);
    CHECK(desk.shown().says("“explore”"));
    CHECK(desk.type("examine 1 1").top() == "examine");
    CHECK(desk.view().turn() == 0);
}

TEST_CASE("a letter that is also a direction is the pack's item, if there is one") {
    Desk desk;
    desk.in_corridor("@..>");
    for (const std::string_view line : {"look a", "look at a", "x a", "examine a", "l a"})
        CHECK(desk.type(line).said.starts_with("Sword"));
    const std::string east = desk.type("look east").said;
    CHECK(desk.type("look d").said == east);
    CHECK(desk.type("look west").says("all"));
}

TEST_CASE("a menu asks for what it shows: letters or numbers") {
    Desk desk;
    CHECK(desk.in_corridor("@..>").type("inventory").shows("Type an entry's letter"));
    CHECK(desk.type("a").shows("Type an entry's number"));
}

TEST_CASE("pronouns stand for the last thing of a fitting sort and gender") {
    const Typed fetched{"travel 7 3", "pickup"};
    const Typed dropped{"travel 7 3", "pickup", "drop e"};
    check_means("en", "x torch then take it", fetched);
    check_means("en", "x torch then x merchant then pick it up then drop it", dropped);
    check_means("en", "x merchant then x key then talk to her", {"talk merchant"});
    check_means("en", "open door then close it", {"travel 10 3", "east", "close 11 3"});
    check_means("de", "x Fackel, dann x Eisenschlüssel, dann nimm sie und leg sie hin", dropped);
    check_means("de", "x Eisenschlüssel, dann x Fackel, dann leg ihn hin", {"drop d"});
    check_means("es", "examina la antorcha y cógela y luego suéltala", dropped);
    check_means("es", "mira al mercader y habla con él", {"talk merchant"});
    check_means("bg", "виж ключа, после виж факлата, след това го остави", {"drop d"});
    check_means("bg", "виж факлата и я вземи", fetched);
    check_means("bg", "виж факлата и вземи я", fetched);
}

TEST_CASE("a pronoun follows what the game tells of, and never slips back to an earlier thing") {
    Desk desk(Mode::json);
    desk.in_corridor("@g.t>", std::string{chasing_goblin} + "hp = 1\n[legend.t]\nitem = 'torch'\n");
    CHECK(!desk.type("drop it").ok);
    while (!desk.view().actors().empty()) REQUIRE(desk.type("attack it").ok);
    CHECK(!desk.type("attack it").ok);
    CHECK(!desk.type({"x potion", "x torch", "drink it"}).ok);
    desk.type({"x sword", "travel 4 1"});
    CHECK(desk.type("x it").said.starts_with("Torch"));
}

TEST_CASE("one verb takes several things") {
    const Typed both{"take torch", "take axe"};
    for (const std::string line : {"take torch and axe", "take the torch, the axe", "pick torch and axe up"})
        check_means("en", line, both);
    check_means("en", "take all", both);
    check_means("de", "heb die Fackel und die Axt auf", both);
    check_means("es", "coge la antorcha y el hacha", both);
    check_means("bg", "вземи факлата и брадвата", both);
    check_means("en", "drop c and d", {"drop c", "drop d"});
    check_means("en", "drop c and east", {"drop c", "east"});
    check_means("en", "look north and east", {});
    check_means("en", "take torch and axe then drop them", {"take torch", "take axe", "drop e", "drop f"});
    check_means("en", "drop c and d then take potion and key", {"drop c", "drop d", "pickup"});
}

TEST_CASE("all is everything that is not in use") {
    for (const auto& [language, line] : {std::pair{"en", "drop all"}, std::pair{"de", "leg alles hin"},
                                         std::pair{"es", "suelta todo"}, std::pair{"bg", "остави всичко"}})
        check_means(language, line, {"drop c", "drop d"});
    check_means("en", "drop everything but the key", {"drop c"});
    check_means("en", "drop all potions", {"drop c"});
    check_means("en", "remove all and drop all except sword and key", {"remove a", "remove b", "drop b", "drop c"});
    Desk desk;
    desk.in_scenario(parlour);
    CHECK(!desk.type("drop all but the kye").ok);
    CHECK(!desk.type("wear all").ok);
    CHECK(desk.view().turn() == 0);
}

TEST_CASE("commands follow each other in a line") {
    for (const std::string line : {"east then north", "east and north", "east, and then north", "east. north.",
                                   "east;north", "d, w", "look then east then i then back then north"})
        check_means("en", line, {"east", "north"});
    check_means("en", "travel 2,4 then wait 2", {"travel 2 4", "wait 2"});
    Desk desk;
    desk.at_title().type({"new then seed 7 then name Tom and Jerry, then some", "start"});
    CHECK(desk.view().hero().name == "Tom and Jerry, then some");
    CHECK(desk.view().seed() == 7);
}

TEST_CASE("a chain stops at a refusal, a question or a new danger") {
    Desk desk(GENERATE(Mode::terminal, Mode::json), "en", {.hints = false});
    SECTION("and is not ok only if it changed nothing") {
        CHECK(!desk.in_corridor("@...>").type("look then north then east").ok);
        CHECK(desk.view().turn() == 0);
        CHECK(desk.type("east then north then east").ok);
        CHECK(desk.shown().says("Left undone: “east”."));
    }
    SECTION("a hazard") { CHECK(desk.in_corridor("@.:>").type("east then east then yes").top() == "confirm"); }
    SECTION("a choice") { CHECK(desk.in_corridor("@.>").type("east then drop then wait").top() == "drop"); }
    SECTION("a foe") { CHECK(desk.in_corridor("@+...g>", sleeping_goblin).type("east then east").says("goblin")); }
    SECTION("a wound") { desk.in_corridor("@:.>").type("east! then east"); }
    CHECK(desk.view().turn() == 1);
}

TEST_CASE("a line holds twenty commands, and a key breaks them off") {
    std::string line = "wait";
    for (int more = 1; more < 20; ++more) line += " then wait";
    Desk desk(Mode::terminal);
    CHECK(desk.in_corridor("@......>").type(line).ok);
    CHECK(!desk.type(line + " and wait").ok);
    CHECK(desk.shown().says("20"));
    CHECK(desk.view().turn() == 20);
    CHECK(desk.hurry({input::Line{"travel stairs then descend"}, Key{U'h'}}).says("Left undone"));
    CHECK(desk.press(".").screens == Typed{"map"});
    CHECK(desk.view().turn() == 22);
}

TEST_CASE("what is out of reach is walked to") {
    check_means("en", "open door", {"travel 10 3", "east"});
    check_means("en", "open door then 3 west then close door", {"open door", "3 west", "2 east", "east", "close 11 3"});
    for (const std::string line : {"use key on locked door", "unlock locked door with key", "use d 5 5"})
        check_means("en", line, {"travel 5 5", "use d 5 5"});
    Desk desk;
    CHECK(!desk.in_scenario(parlour).type("talk 1 1!").ok);
    CHECK(!desk.type("close torch").ok);
    CHECK(!desk.type("use potion on axe").ok);
    CHECK(desk.type("talk 1 1").top() == "dialogue");
}

TEST_CASE("enter and leave take the ways in and out") {
    Desk desk;
    SECTION("stairs with no way back only by name") {
        CHECK(!desk.in_corridor("@..>").type("leave").ok);
        CHECK(!desk.type("enter").ok);
        CHECK(desk.type(GENERATE("enter stairs", "travel stairs then leave")).top() == "end");
    }
    SECTION("an adventure's places") {
        desk.at_title().type({"new", "campaign saltlight", "start"});
        for (int tries = 0; tries < 9; ++tries) desk.type("travel 22 4");
        const PlaceId harbour = desk.view().place();
        for (int tries = 0; tries < 9 && desk.view().place() == harbour; ++tries) desk.type("enter inn");
        REQUIRE(desk.view().place() != harbour);
        if (desk.type({"east", "leave"}).top() == "which") desk.type("harbour");
        CHECK(desk.view().place() == harbour);
    }
}

TEST_CASE("a gift is offered, and never aimed") {
    for (const auto& [language, line] :
         {std::pair{"en", "give key to merchant"}, std::pair{"en", "give the merchant the key"},
          std::pair{"en", "x merchant then give him the key"}, std::pair{"de", "gib dem Händler den Eisenschlüssel"},
          std::pair{"es", "dale la llave al mercader"}, std::pair{"bg", "дай ключа на търговеца"}})
        check_means(language, line, {"travel merchant"});
    Desk asked;
    asked.in_corridor("d...@>", "legend.d = { monster = 'diver' }\n");
    CHECK(asked.type("give potion to diver").top() == "dialogue");
    Desk desk;
    desk.in_corridor("M@>", "legend.M = { monster = 'merchant' }\nhero.items = ['lightning_wand']\n");
    CHECK(!desk.type("give wand to merchant").ok);
    CHECK(!desk.type("give sword").ok);
    CHECK(desk.view().turn() == 0);
}

TEST_CASE("an answer is chosen by its words") {
    for (const std::string line : {"Draw me this level. (30 gold)", "draw", "say this level", "LEV"}) {
        Desk desk;
        CHECK(desk.in_scenario(parlour).type({"talk merchant", "What else do you offer?", line}).ok);
        CHECK(desk.view().hero().gold == 170);
    }
    Desk desk;
    CHECK(desk.in_scenario(parlour).type({"talk merchant", "offer", "me"}).top() == "which");
    CHECK(desk.type("2").ok);
    CHECK(desk.view().hero().gold == 170);
    CHECK(!desk.type({"talk merchant", "1", "say goose"}).ok);
    CHECK(contains(desk.loop().completions("anoth"), "Another time"));
    CHECK(desk.type("leave").top() == "map");
}

TEST_CASE("score is told in every language, also after the end") {
    const auto [language, line] = GENERATE(std::pair{"en", "score"}, std::pair{"de", "punkte"},
                                           std::pair{"es", "puntos"}, std::pair{"bg", "точки"});
    Desk desk(Mode::json, language);
    desk.in_corridor("@>").type("east then descend");
    CHECK(desk.type(line).says(std::to_string(desk.view().score().total())));
    CHECK(desk.shown().ok);
}

TEST_CASE("the words of other games work, or get an answer") {
    Desk desk;
    desk.in_scenario(parlour).type("save 1");
    for (const std::string_view line : {"z",
                                        "g",
                                        "search",
                                        "search room",
                                        "look under torch",
                                        "where is the merchant?",
                                        "what is a sword",
                                        "look.",
                                        "x me",
                                        "x room",
                                        "examine all",
                                        "who am i",
                                        "diagnose",
                                        "take inventory",
                                        "commands",
                                        "version",
                                        "follow axe",
                                        "ask merchant about the key",
                                        "throw the key away",
                                        "put key",
                                        "go through door",
                                        "get this torch"}) {
        CAPTURE(line);
        CHECK(desk.type({"restore 1", line}).ok);
    }
    for (const std::string_view line : {"undo", "restart", "hint", "go up", "flee", "run away", "jump", "listen",
                                        "eat potion", "sell sword", "lock door", "kick door", "xyzzy", "say hello"}) {
        desk.type("load 1");
        CAPTURE(line);
        CHECK(!desk.type(line).ok);
        CHECK(!desk.shown().says("not a command"));
        CHECK(!desk.shown().says("You see nothing"));
    }
}

TEST_CASE("completion knows the new words, and the last command of a chain") {
    Desk desk(Mode::terminal);
    Loop& loop = desk.in_scenario(parlour).loop();
    for (const auto& [start, whole] :
         {std::pair{"sco", "score"}, std::pair{"ent", "enter"}, std::pair{"x mer", "x merchant"},
          std::pair{"examine tor", "examine torch"}, std::pair{"drop al", "drop all"},
          std::pair{"give key to mer", "give key to merchant"}, std::pair{"take torch and ax", "take torch and axe"},
          std::pair{"east then expl", "east then explore"}}) {
        CAPTURE(start);
        CHECK(contains(loop.completions(start), whole));
    }
}

}  // namespace ark::ui::test
