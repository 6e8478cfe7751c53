#include "support/catch.hpp"
#include "ui/desk.hpp"

// Choosing among offers, relics and ways.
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
    CHECK(desk.press("enter").top() == "map");
    CHECK(desk.view().offers().empty());
}

TEST_CASE("dropping a relic asks first") {
    Desk desk;
    desk.in_corridor("@.>", "[hero]\nitems = [" + some_relics()[0] + "]");
    CHECK(desk.type(std::string{"drop "} + letter_char(desk.view().pack().back().letter)).top() == "confirm");
}

}  // namespace
}  // namespace ark::ui::test
