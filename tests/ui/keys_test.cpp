#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"
#include "ui/play/controller.hpp"

namespace ark::ui::test {
namespace {

const std::string hall =
    "map = '''\n#########\n#.......#\n#.......#\n#...@...#\n#.......#\n#......>#\n#########\n'''\n";
const std::string long_way = "@" + std::string(40, '.') + ">";

std::optional<std::uint64_t> hash_after_replay(Desk& start, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) start.type(line);
    return start.shown().hash;
}

}  // namespace

TEST_CASE("arrows, the numpad, WASD and hjklyubn all step") {
    constexpr auto keys =
        std::to_array<std::string_view>({"up 8 w k", "down 2 s j", "right 6 d l", "left 4 a h", "page_up 9 u u",
                                         "home 7 y y", "page_down 3 n n", "end 1 b b"});
    for (const Direction direction : values_of<Direction>) {
        Desk desk(Mode::terminal);
        desk.in_scenario(hall).press(keys[static_cast<std::size_t>(direction)]);
        CHECK(desk.recorded == std::vector<std::string>(4, std::string{name_of(direction)}));
    }
}

TEST_CASE("the same keys play the same on Bulgarian layouts") {
    const auto [keyboard, keys] = GENERATE(std::pair{Keyboard::phonetic, "х й к л ъ у б н в а с д"},
                                           std::pair{Keyboard::bds, "г т н в щ к ф х у ь я а"},
                                           std::pair{Keyboard::phonetic_bds, "х й к л ъ у б н ш а с д"});
    Desk latin(Mode::terminal);
    Desk cyrillic(Mode::terminal, "bg", {.keyboard = keyboard});
    CHECK(cyrillic.in_scenario(hall).press(keys).hash == latin.in_scenario(hall).press("h j k l y u b n w a s d").hash);
    CHECK(cyrillic.recorded == latin.recorded);
    CHECK(cyrillic.view().turn() == 12);
}

TEST_CASE("a key stops an auto action, which is then recorded as its steps") {
    Desk desk(Mode::terminal);
    desk.in_corridor(long_way).hurry({Key{U'x'}, input::Timeout{}, Key{U'x'}, input::Timeout{}, Key{U'h'}});
    CHECK(desk.view().at().x == 4);
    CHECK(desk.shown().says("You break off."));
    CHECK(desk.recorded == std::vector<std::string>(3, "east!"));

    desk.press("x");
    CHECK(desk.recorded.back() == "explore");
    Desk plain;
    CHECK(hash_after_replay(plain.in_corridor(long_way), desk.recorded) == desk.shown().hash);
}

TEST_CASE("exploring goes on when it is asked for again, in any words") {
    Desk desk(Mode::terminal, "de");
    desk.in_corridor(long_way).hurry(
        {input::Line{"erkunde"}, Key{U'x'}, Key{U'o'}, input::Line{"x"}, input::Line{"explore"}});
    CHECK(desk.view().turn() == 1);
    CHECK(desk.session().controller->is_exploring());
    desk.resize(least_size);
    CHECK(desk.view().at().x == 42);
    CHECK(desk.recorded == std::vector<std::string>{"erkunde"});
}

TEST_CASE("an explore key that comes just after the stop does not go past it") {
    Desk desk(Mode::terminal);
    desk.in_corridor("@" + std::string(9, '.') + "M" + std::string(9, '.'), "legend.M = { monster = 'merchant' }\n");
    desk.hurry({Key{U'x'}});
    while (desk.session().controller->is_exploring()) desk.hurry({input::Timeout{}});
    const Turn stopped = desk.view().turn();
    desk.hurry({Key{U'x'}, input::Timeout{Duration{200}}, Key{U'x'}, input::Line{"explore"}});
    CHECK(desk.view().turn() == stopped);
    CHECK(desk.recorded.size() == 1);
    desk.hurry({input::Timeout{Duration{50}}, Key{U'x'}});
    CHECK(desk.view().turn() > stopped);
}

TEST_CASE("a step key held down does not answer its own question") {
    Desk desk(Mode::terminal);
    desk.in_scenario("map = '''\n####\n#:.#\n#>@#\n####\n'''\n");
    CHECK(desk.press("y y y").top() == "confirm");
    CHECK(desk.shown().shows("Enter yes"));
    CHECK(desk.press("enter").top() != "confirm");
    CHECK(desk.view().turn() == 1);
}

TEST_CASE("a count repeats a key") {
    Desk desk(Mode::terminal);
    desk.in_corridor(long_way).press("0 1 2 .");
    CHECK(desk.view().turn() == 12);
}

TEST_CASE("the terminal asks before quitting, and a declined quit is not recorded") {
    Desk desk(Mode::terminal);
    CHECK(desk.in_scenario(hall).press("q").top() == "confirm");
    CHECK(desk.press("n q escape").top() == "map");
    CHECK(desk.recorded.empty());
    desk.press("q y");
    CHECK(desk.loop().exit_reason() == ExitReason::quit);
    CHECK(desk.recorded == std::vector<std::string>{"quit"});
}

TEST_CASE("a key skips an animation without being lost, and the game is the same without one") {
    const std::string rest = std::string{chasing_goblin} + "[hero]\nforms = [\"bolt\"]\nelements = [\"frost\"]\n";
    Desk animated(Mode::terminal);
    animated.in_corridor("g.....@..>", rest).hurry({input::Line{"cast bolt frost 1 1"}});
    REQUIRE(animated.session().controller->feedback().animation().running());
    animated.hurry({Key{U'l'}});
    CHECK(!animated.session().controller->feedback().animation().running());

    Desk still(Mode::terminal, "de", {.theme = ThemeName::light, .glyphs = GlyphSet::ascii, .animation = false});
    still.in_corridor("g.....@..>", rest).resize({160, 50});
    CHECK(still.press("z enter enter l").hash == animated.shown().hash);
}

TEST_CASE("a spell keeps its key when another rune is found") {
    const auto key_with = [](const std::string& runes) {
        Desk desk(Mode::terminal);
        const Page page = desk.in_corridor("@.>", "[hero]\n" + runes).press("z").page.value();
        return find_by(page.choices, &Choice::line, "cast cone frost")->key;
    };
    CHECK(key_with("elements = [\"frost\"]\n") == key_with("elements = [\"fire\", \"frost\"]\nforms = [\"bolt\"]\n"));
}

TEST_CASE("aiming shows the cells, and giving it up costs nothing") {
    Desk desk;
    const auto hash =
        desk.in_corridor("g....@..>", std::string{sleeping_goblin} + "[hero]\nitems = [\"dart\"]\n").shown().hash;
    CHECK(desk.type({"throw", "1"}).top() == "target");
    CHECK(desk.shown().shows("[z]"));
    CHECK(desk.type("back").hash == hash);
    CHECK(desk.type({"throw", "1", "confirm"}).hash != hash);
}

TEST_CASE("clicks walk, attack and examine") {
    Desk desk(Mode::terminal);
    desk.in_scenario(hall);
    const auto screen = [&](Point cell) { return desk.session().display.on_screen(cell).value(); };
    desk.click(screen({7, 5}));
    CHECK(desk.view().at() == Point{7, 5});
    CHECK(desk.click(screen({1, 1}), Button::right).top() == "examine");

    desk.in_corridor("g@.>", sleeping_goblin).click(screen({1, 1}));
    CHECK(desk.recorded.back() == "attack 1 1");
}

TEST_CASE("rebinding shows the conflict, and hints follow the new key") {
    Desk desk(Mode::terminal);
    desk.in_scenario(hall).type({"settings", "keys"});
    const std::vector<Choice> choices = desk.shown().page->choices;
    const Choice* explore = find_by(choices, &Choice::line, "bind explore");
    REQUIRE(explore != nullptr);
    const std::string choose(1, explore->key);

    CHECK(desk.press(choose + " r").shows("“rest”"));
    CHECK(desk.press("n").top() == "keys");
    CHECK(desk.session().preferences.keymap().line_of({U'r'}) == "rest");
    CHECK(desk.press(choose + " r y " + choose + " x escape escape").shows("r explore"));
    CHECK(desk.stored->keys == std::vector<Binding>{{"r", "explore"}, {"x", ""}});
}

TEST_CASE("a setting applies at once and is stored") {
    Desk desk(Mode::terminal);
    CHECK(desk.in_scenario(hall).type("set language de").shows("Leben"));
    CHECK(desk.type("setze farben hell").ok);
    CHECK(desk.stored->language == "de");
    CHECK(desk.stored->theme == ThemeName::light);
    CHECK(!desk.type("set theme purple").ok);
}

TEST_CASE("a tip is given once") {
    Desk first(Mode::terminal);
    CHECK(first.in_scenario(hall).shown().says("Tip: move"));
    Desk second(Mode::terminal, "en", *first.stored);
    CHECK(!second.in_scenario(hall).shown().says("Tip: move"));
}

TEST_CASE("a text field opens the prompt") {
    Desk desk(Mode::terminal);
    desk.at_title().type("new");
    desk.press(std::string(1, find_by(desk.shown().page->choices, &Choice::line, "name")->key));
    CHECK(desk.prompt == "name ");
}

TEST_CASE("the fight key stops short of an announced blow, until Enter says otherwise") {
    Desk desk(Mode::terminal);
    desk.in_corridor("b...@..>", "[legend.b]\nmonster = 'boar'\nstate = 'chase'\n");
    for (int turn = 0; turn < 5 && desk.view().threats().empty(); ++turn) desk.press(".");
    const Turn turn = desk.view().turn();
    CHECK(desk.press("f f f").shows("in the way of a blow"));
    CHECK(desk.view().turn() == turn);
    desk.press("enter");
    CHECK(desk.view().turn() > turn);
}

TEST_CASE("the fight key asks once in a battle when health is low") {
    Desk desk(Mode::terminal);
    desk.in_corridor("@g..>", "[hero]\nhp = 10\n" + std::string{chasing_goblin} + "hp = 6\n").press(".");
    const Turn turn = desk.view().turn();
    CHECK(desk.press("f").shows("fight on?"));
    CHECK(desk.view().turn() == turn);
    CHECK(!desk.press("enter f").shows("fight on?"));
}

TEST_CASE("the fight key warns when the foes' answer could kill, and in a fire") {
    Desk desk(Mode::terminal);
    desk.in_corridor("h@h.>", "[hero]\nhp = 16\n[legend.h]\nmonster = 'clockwork_guard'\nstate = 'chase'\n");
    CHECK(!desk.press("f").shows("and die"));
    const Shades shades;
    CHECK(desk.in_corridor("w@w.>", shades.scenario).press("f").shows(shades.question));
    CHECK(desk.view().turn() == 0);

    desk.in_corridor("@fg.>", "[legend.f]\nterrain = 'fire'\n" + std::string{sleeping_goblin}).type("east!");
    CHECK(desk.press("f").shows("in harm's way: fire"));
}

TEST_CASE("Enter handles what stands next to the hero, and its hint says how") {
    Desk desk(Mode::terminal);
    desk.in_corridor(
        "M@.L>",
        "[hero]\nitems = ['iron_key']\n[legend]\nM = { monster = 'merchant' }\nL = { terrain = 'locked_door' }\n");
    CHECK(desk.shown().shows("Enter talk"));
    CHECK(desk.press("enter").top() == "dialogue");
    CHECK(desk.press("escape right").shows("Enter unlock"));
    CHECK(desk.press("enter").says("unlock"));
}

TEST_CASE("a tumble is first aimed at safety, and is refused where it would lead nowhere") {
    Desk desk(Mode::terminal);
    desk.in_new_run(1, "stalker");
    while (desk.view().walkable()[desk.view().at() + Direction::north]) REQUIRE(desk.type("north!").ok);
    const Point by_the_wall = desk.view().at();
    CHECK(!desk.type("tumble north").ok);
    desk.type("tumble");
    desk.press("enter");
    CHECK(desk.view().at() != by_the_wall);
}

TEST_CASE("no turn goes on a pickup while wounds are about to kill") {
    Desk desk(Mode::terminal);
    desk.in_corridor("@i..>", "[hero]\nhp = 2\neffects = { bleed = 5 }\n[legend.i]\nitem = 'axe'\n").press("right");
    CHECK(desk.view().health() == 1);
    CHECK(desk.view().items().size() == 1);
}

TEST_CASE("the cast key three times casts the last spell at the nearest foe") {
    Desk desk(Mode::terminal);
    desk.in_corridor("@...g.>", "[hero]\nforms = ['bolt']\nelements = ['fire']\n" + std::string{sleeping_goblin});
    desk.press("z z z");
    CHECK(desk.view().statistics().spells_cast == 1);
}

}  // namespace ark::ui::test
