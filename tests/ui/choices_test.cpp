#include "support/catch.hpp"
#include "text/describe/describe.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/desk.hpp"

// Choosing among offers, relics, rings, classes and ranks, and what is told beforehand.
namespace ark::ui::test {
namespace {

const std::string two_offers = "[legend.a]\nitem = 'maul'\noffer = true\n[legend.b]\nitem = 'spear'\noffer = true\n";

std::vector<std::string> some_relics() {
    std::vector<std::string> keys;
    Desk desk;
    for (const ItemDef& item : desk.session().content().items.rows)
        if (item.category == Category::relic) keys.push_back("'" + item.key + "'");
    return keys;
}

TEST_CASE("exploring takes no offer, and says what is left to choose") {
    Desk desk;
    CHECK(desk.in_corridor("@.a.b.>", two_offers).type("explore").says("Still on offer"));
    CHECK(desk.view().offers().size() == 2);
    CHECK(desk.type("offers").top() == "offers");
    CHECK(desk.type("2").says("the rest is gone"));
    CHECK(desk.view().offers().empty());
}

TEST_CASE("in a terminal an offer opens once by itself, and a fourth relic asks which to give up") {
    const std::vector<std::string> relics = some_relics();
    Desk desk(Mode::terminal);
    desk.in_corridor("@a.>", "[hero]\nitems = [" + relics[0] + ", " + relics[1] + ", " + relics[2] +
                                 "]\n[legend.a]\noffer = true\nitem = " + relics[3]);
    CHECK(desk.shown().top() == "offers");
    CHECK(desk.press("escape").top() == "map");
    CHECK(desk.press("enter").top() == "offers");
    CHECK(desk.press("enter").top() == "relics");
    CHECK(desk.shown().shows(text::label(desk.session().language(), desk.view().offers().at(0).item)));
    CHECK(desk.press("enter").top() == "map");
    CHECK(desk.view().offers().empty());
}

TEST_CASE("dropping a relic asks first") {
    Desk desk;
    desk.in_corridor("@.>", "[hero]\nitems = [" + some_relics()[0] + "]");
    CHECK(desk.type(std::string{"drop "} + letter_char(desk.view().pack().back().letter)).top() == "confirm");
}

// Three rings are in the pack, and the first two are worn.
std::vector<Letter> wear_two_rings(Desk& desk) {
    desk.in_corridor("@.>", "[hero]\nitems = ['vigour_ring', 'hush_ring', 'owl_ring']");
    std::vector<Letter> rings;
    for (const SeenPackItem& held : desk.view().pack())
        if (held.item.category == Category::ring) rings.push_back(held.letter);
    REQUIRE(rings.size() == 3);
    for (const Letter ring : rings) desk.type(std::string{"remove "} + letter_char(ring));
    for (const Letter ring : {rings[0], rings[1]})
        CHECK(desk.type(std::string{"equip "} + letter_char(ring)).top() == "map");
    return rings;
}

bool wears(const Desk& desk, Letter ring) { return desk.view().pack_item(ring).value_or(SeenPackItem{}).worn; }

TEST_CASE("in a terminal a third ring asks which to take off, and only the answer is recorded") {
    Desk desk(Mode::terminal);
    const std::vector<Letter> rings = wear_two_rings(desk);
    const std::string equip = std::string{"equip "} + letter_char(rings[2]);
    const bool from_menu = GENERATE(false, true);
    if (from_menu) desk.type("equip");
    REQUIRE(desk.type(equip).top() == "rings");
    CHECK_FALSE(wears(desk, rings[2]));
    const bool gives_up_first = GENERATE(false, true);
    CHECK(desk.press(gives_up_first ? "1" : "2").top() == "map");
    CHECK(wears(desk, rings[0]) != gives_up_first);
    CHECK(wears(desk, rings[1]) == gives_up_first);
    CHECK(wears(desk, rings[2]));
    CHECK(std::ranges::count(desk.recorded, equip) == 0);
}

TEST_CASE("in a pipe a third ring replaces the one that its page and the list have named") {
    Desk desk;
    const std::vector<Letter> rings = wear_two_rings(desk);
    const std::string first =
        text::label(desk.session().language(), desk.view().pack_item(rings[0]).value_or(SeenPackItem{}).item);
    CHECK(desk.type("equip").shows("replaces: " + first));
    CHECK(desk.type({"back", std::string{"item "} + letter_char(rings[2])}).shows("takes off the " + first));
    CHECK(desk.type(std::string{"equip "} + letter_char(rings[2])).top() == "map");
    CHECK_FALSE(wears(desk, rings[0]));
    CHECK(wears(desk, rings[1]));
}

TEST_CASE("a plain new game describes the chosen class, in every language") {
    Desk desk(Mode::plain, GENERATE("bg", "de", "en", "es"));
    desk.at_title().type("new");
    const Content& content = desk.session().content();
    for (const ClassId one : content[content.tuning.campaign].classes) {
        const Shown& shown = desk.type("class " + content[one].key);
        INFO(shown.text);
        const std::string_view about = desk.session().language().description(one);
        CHECK(shown.shows(text::wrap(about, 30).front()));
        CHECK(shown.shows(about.substr(about.rfind(' ') + 1)));
    }
}

TEST_CASE("ranks are listed from 0 under letters, and a number is that rank") {
    Desk desk(GENERATE(Mode::plain, Mode::terminal));
    const Shown list = desk.at_title().type({"new", "rank"});
    CHECK(list.shows("a) Rank 0: "));
    CHECK(list.shows("b) Rank 1: "));
    CHECK(desk.type("10").shows("10: "));
    desk.type("rank");
    if (desk.session().can.keys) desk.press("3");
    else desk.type("d");
    desk.type("start");
    CHECK(desk.view().rank() == 3);
}

TEST_CASE("a long final log leaves the end screen its room") {
    Desk desk(GENERATE(Mode::plain, Mode::terminal));
    desk.in_corridor("@g", std::string{chasing_goblin} + "[hero]\nhp = 1");
    for (int turn = 0; turn < 50 && !desk.view().ending(); ++turn) desk.type("wait!");
    REQUIRE(desk.shown().top() == "end");
    Session& session = desk.session();
    for (int line = 0; line < 20; ++line) session.say(std::to_string(line) + std::string(70, 'x'), text::Tone::plain);
    REQUIRE(session.log.fresh_rows() >= 20);
    session.stack.top().update();
    CHECK(session.display.sidebar_area().height == 15);
}

TEST_CASE("a spell tells its damage first, and then each reaction in a short sentence") {
    Desk desk;
    desk.in_new_run(1, "mage");
    const Content& content = desk.session().content();
    int reactions = 0;
    for (const ElementId element : content.elements.by_key) {
        if (content[element].effects.empty()) continue;
        const Spell spell{content.forms.by_key.front(), element};
        const text::Messages facts = text::describe(desk.session().language(), desk.view(), spell).facts;
        INFO(facts.at(2).text);
        CHECK(facts.at(2).text.starts_with("Deals "));
        for (const text::Message& fact : facts) {
            CHECK(fact.text.find("if the target has") == std::string::npos);
            CHECK_FALSE(fact.text.starts_with("Brittle:"));
            reactions += fact.text.starts_with("On “") ? 1 : 0;
        }
    }
    CHECK(reactions >= 15);
}

}  // namespace
}  // namespace ark::ui::test
