#include "desk.hpp"
#include "support/catch.hpp"

// What a player needs who has only words to go by.
namespace ark::ui::test {
namespace {

constexpr std::string_view fire_mage = "[hero]\nforms = ['burst']\nelements = ['fire']\n";

std::string page_text(const Desk& desk) {
    std::string all;
    for (const std::string& paragraph : desk.shown().page.value().text) all += paragraph + '\n';
    return all;
}

}  // namespace

TEST_CASE("a spell that would catch its caster is asked about, unless the line ends in !") {
    Desk desk(Mode::narrate);
    desk.in_corridor("@g.....>", std::string{fire_mage} + std::string{sleeping_goblin});
    const auto hash = desk.shown().hash;
    CHECK(desk.type("cast fire burst at goblin").top() == "confirm");
    CHECK(desk.type("no").hash == hash);
    CHECK(desk.type("cast fire burst").top() == "target");
    CHECK(page_text(desk).find("This would hit you too!") != std::string::npos);
    desk.type("back");
    const int health = desk.view().health();
    desk.type("cast fire burst at goblin!");
    CHECK(desk.view().health() < health);
    for (const std::string_view harmless : {"brace", "drink healing"}) CHECK(desk.type(harmless).top() != "confirm");
}

TEST_CASE("an aim says where it is, whom it reaches and what it does") {
    Desk desk(Mode::narrate);
    desk.in_corridor("@...g..>", std::string{fire_mage} + std::string{sleeping_goblin})
        .type({"cast fire burst", "east"});
    CHECK(page_text(desk).starts_with("floor, 5 east\nIt reaches: goblin\n"));
    CHECK(page_text(desk).find("fire damage") != std::string::npos);
}

TEST_CASE("a bearing can be typed as it was told") {
    const auto [language, line] =
        GENERATE(std::pair{"en", "travel 2 east 1 north"}, std::pair{"bg", "иди 2 на изток 1 на север"},
                 std::pair{"de", "reise 2 Ost 1 Nord"}, std::pair{"es", "viajar 2 al este 1 al norte"});
    Desk desk(Mode::narrate, language);
    const Point start = desk.in_scenario("map = '''\n######\n#...>#\n#@...#\n######\n'''\n").view().at();
    desk.type(line);
    CHECK(desk.view().at() == start + Point{2, -1});
    CHECK(!desk.type("look 99999999999999999999 east").ok);
}

TEST_CASE("the numbers of an open menu name its things") {
    Desk desk(Mode::narrate);
    desk.in_corridor("@....>", fire_mage);
    const std::size_t held = desk.view().pack().size();
    REQUIRE(desk.type("inventory").page.value().choices.at(2).label == "potion of healing");
    CHECK(!desk.type("drop 9").ok);
    CHECK(!desk.type("cast 1").ok);
    CHECK(desk.type("drop 3").says("potion of healing"));
    CHECK(desk.view().pack().size() == held - 1);
    const std::string spell = desk.type("cast").page.value().choices.at(0).label;
    CHECK(desk.type("look 1").says(spell.substr(1)));
}

TEST_CASE("a command on something further off walks there and is carried out") {
    Desk desk(Mode::narrate);
    desk.in_corridor(
        "M...@..i>",
        "[hero]\ngold = 999\n[legend]\nM = { monster = 'merchant' }\ni = { item = 'axe', for_sale = true }\n");
    CHECK(desk.type("talk to merchant").top() == "dialogue");
    desk.type({"back", "buy axe"});
    CHECK(desk.shown().ok);
    CHECK(desk.view().items().empty());
    CHECK(desk.view().hero().gold < 999);
}

TEST_CASE("`again` repeats the last order, and is recorded as that") {
    Desk desk;
    const Point start = desk.in_corridor("@....>").view().at();
    CHECK(!desk.type("again").ok);
    desk.type({"to the east", "status", "again"});
    CHECK(desk.view().at() == start + Point{2, 0});
    CHECK(desk.recorded.back() == "to the east");
}

TEST_CASE("somebody who was met stays on the map, and can be named from afar") {
    Desk desk;
    desk.in_corridor("@..........+.....M#", "[legend.M]\nmonster = 'merchant'\n");
    CHECK(desk.type("explore").says("somebody here"));
    CHECK(desk.type({"run west", "run west"}).shows("M"));
    REQUIRE(desk.view().actors().empty());
    CHECK(desk.type("talk to merchant").top() == "dialogue");
}

TEST_CASE("exploring names the finds that it leaves behind") {
    Desk desk;
    CHECK(desk.in_corridor("i:@.>", "[legend.i]\nitem = 'axe'\n").type("explore").says("Left lying: axe."));
}

TEST_CASE("travel offers a door with the unknown behind it") {
    Desk desk(Mode::narrate);
    CHECK(desk.in_corridor("@..+..>").type("travel").page.value().choices.front().label == "door");
}

}  // namespace ark::ui::test
