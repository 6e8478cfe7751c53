#include <regex>
#include <set>

#include "base/lists.hpp"
#include "content/builtin.hpp"
#include "desk.hpp"
#include "support/catch.hpp"
#include "text/unicode.hpp"

namespace ark::ui::test {
namespace {

constexpr Size large_window{160, 50};

void check_frame(Desk& desk) {
    const Shown& shown = desk.shown();
    CAPTURE(shown.text);
    CHECK(shown.cells.cuts() == 0);
    for (const std::string_view key : {"screen.", "hint.", "command.", "key.", "{"})
        CHECK(shown.text.find(std::string{key} + (key == "{" ? "key" : "e")) == std::string::npos);
    if (desk.session().can.keys)
        CHECK(shown.cells.size().contains((shown.cells.cursor ? shown.cells.cursor : shown.cells.reading).value()));

    std::set<char> keys;
    for (const Choice& choice : shown.page.value_or(Page{}).choices)
        CHECK((choice.key == 0 || keys.insert(choice.key).second));
    const std::string before = shown.text;
    const auto hash = shown.hash;
    CHECK(desk.hurry({}).text == before);
    CHECK(desk.shown().hash == hash);
}

// Through every page of the top screen, and every entry's detail.
void check_screen(Desk& desk) {
    check_frame(desk);
    const std::size_t entries = desk.session().can.keys && desk.shown().page ? desk.shown().page->choices.size() : 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(entries, 3); ++i) CHECK(desk.press("down").cells.cuts() == 0);
    for (int page = 0; page < 4 && desk.type("next").ok; ++page) check_frame(desk);
}

}  // namespace

TEST_CASE("every screen fits a small and a large window in every language") {
    const std::string language = GENERATE("bg", "de", "en", "es");
    const auto [mode, size] = GENERATE(std::pair{Mode::terminal, least_size}, std::pair{Mode::terminal, large_window},
                                       std::pair{Mode::plain, least_size});
    Desk desk(mode, language);
    INFO(language << ", " << name_of(mode) << ", " << size.width);
    desk.at_title().resize(size);
    check_screen(desk);
    for (const std::string_view line : {"new", "adventures", "settings", "help"}) {
        REQUIRE(desk.type(line).ok);
        check_screen(desk);
        desk.type("back");
    }

    check_screen(desk.in_scenario(crowded_room(desk.session().language()), longest_hero));
    REQUIRE(desk.type("wait").top() == "battle");
    check_screen(desk);
    for (const std::string_view line :
         {"inventory", "item e", "drop", "cast", "cast burst fire", "skill", "travel", "examine", "overview",
          "character", "bestiary", "discoveries", "journal", "history", "menu"}) {
        CAPTURE(line);
        REQUIRE(desk.type(line).screens.size() == 3);
        check_screen(desk);
        desk.type("back");
    }
    REQUIRE(desk.type({"settings", "keys"}).ok);
    check_screen(desk);
    desk.type({"back", "back"});
    while (!desk.view().ending()) REQUIRE(desk.type("wait!").ok);
    check_screen(desk);
    CHECK(desk.shown().shows("@"));
}

TEST_CASE("every question fits 80x24 in every language, and its answer is carried out") {
    const std::string language = GENERATE("bg", "de", "en", "es");
    const Mode mode = GENERATE(Mode::terminal, Mode::plain);
    Desk desk(mode, language);
    CAPTURE(language, name_of(mode));

    desk.in_corridor("M@:>", "[hero]\ngold = 999\nitems = ['haste_potion']\n[legend.M]\nmonster = 'merchant'\n");
    REQUIRE(desk.type("east").top() == "confirm");
    check_frame(desk);
    REQUIRE(desk.type({"no", "west"}).top() == "dialogue");
    check_frame(desk);
    REQUIRE(desk.type({"back", "drop potion"}).top() == "which");
    check_frame(desk);
    const std::size_t held = desk.view().pack().size();
    desk.type("2");
    CHECK(desk.view().pack().size() == held - 1);

    desk.in_new_run(1);
    for (int line = 0; line < 300 && desk.view().talent_choices().empty(); ++line)
        if (!desk.type("fight").ok && !desk.type("descend").ok && !desk.type("rest").ok) desk.type("explore");
    if (mode != Mode::terminal) desk.type("talent");
    REQUIRE(desk.shown().top() == "talents");
    check_frame(desk);
    const TalentId second = desk.view().talent_choices()[1];
    desk.type("2");
    CHECK(contains(desk.view().hero().talents, second));
}

TEST_CASE("every monster and status fits the sidebar of a battle") {
    const std::string language = GENERATE("bg", "de", "en", "es");
    Desk desk(Mode::plain, language);
    const Content& content = builtin_library().content;
    for (std::size_t row = 0; row < content.monsters.rows.size(); ++row) {
        const std::string& status = content.statuses.rows[row % content.statuses.rows.size()].key;
        desk.in_corridor("m.@g>", std::string{chasing_goblin} + "[legend.m]\nstate = \"chase\"\nmonster = \"" +
                                      content.monsters.rows[row].key + "\"\neffects = { " + status + " = 999 }\n");
        const Shown& shown = desk.type("wait");
        CAPTURE(shown.text);
        CHECK(shown.cells.cuts() == 0);
        CHECK(!shown.shows("…"));
    }
}

TEST_CASE("odds too long for a line break between the two sides") {
    Desk desk;
    desk.in_corridor("s....@g>", std::string{chasing_goblin} +
                                     "[legend.s]\nmonster = 'lodestone'\nstate = 'asleep'\n"
                                     "[hero]\neffects = { enraged = 9, entangled = 9 }\n");
    const Shown& shown = desk.type("wait");
    CAPTURE(shown.text);
    CHECK(shown.cells.cuts() == 0);
    CHECK(std::regex_search(shown.text, std::regex{R"( @ 100% \d+-\d+\n.* lodestone \d+% \d+-\d+\n)"}));
}

TEST_CASE("each key that a menu shows gives that entry's line") {
    const std::string language = GENERATE("bg", "de", "en", "es");
    for (const std::string_view opener : {"menu", "settings", "inventory", "item a", "skill", "travel"}) {
        for (std::size_t index = 0;; ++index) {
            Desk desk(Mode::terminal, language);
            const std::vector<Choice> choices = desk.in_corridor("@..>").type(opener).page.value().choices;
            if (index == choices.size()) break;
            const Choice& choice = choices[index];
            CAPTURE(opener, choice.line);
            CHECK(desk.press(std::string(1, choice.key)).ok == choice.enabled);
            if (choice.line == "quit") CHECK(desk.shown().top() == "confirm");
            else CHECK(desk.recorded.back() == choice.line);
        }
    }
}

TEST_CASE("a window of any size is drawn, and keys wait until it fits") {
    Desk desk(Mode::terminal);
    const std::string usual = desk.in_new_run(3).shown().text;
    for (const Size size : {Size{1, 1}, Size{0, 0}, Size{35, 24}, Size{80, 19}}) {
        CHECK(!desk.resize(size).shows("@"));
        desk.press(".");
    }
    CHECK(desk.shown().shows("too small"));
    CHECK(desk.resize(least_size).text == usual);
    CHECK(desk.resize({300, 100}).shows("@"));
}

TEST_CASE("announced cells are marked without colour") {
    Desk desk;
    desk.in_scenario(
        "map = '''\n########\n#......#\n#b...@.#\n#.....>#\n########\n'''\n[legend.b]\nmonster = \"boar\"\nstate = "
        "\"chase\"\n");
    for (int turn = 0; turn < 5 && desk.view().threats().empty(); ++turn) desk.type("wait");
    CHECK(desk.shown().shows("X@"));
    CHECK(desk.shown().shows("Blow coming"));
}

TEST_CASE("the camera keeps the hero's sight in view, and seldom moves") {
    Desk desk;
    desk.in_corridor("@" + std::string(120, '.') + ">");
    int jumps = 0;
    for (int step = 0; step < 110; ++step) {
        const MapDisplay& display = desk.session().display;
        const auto before = display.cell_at({0, 0});
        desk.type("east");
        jumps += display.cell_at({0, 0}) != before ? 1 : 0;
        CHECK(display.on_screen(desk.view().at() + Point{sight_radius, 0}));
    }
    CHECK(jumps <= 5);
}

TEST_CASE("the history wraps a long message once, to its own width") {
    Desk desk;
    std::string speech = "Hear";
    while (speech.size() < 200) speech += " ye";
    desk.in_corridor("@.>").session().log.add({speech});
    CHECK(contains(desk.type("history").page.value().text, speech));
}

TEST_CASE("a page is read aloud as a numbered list") {
    Desk desk(Mode::narrate);
    const Page page = desk.in_new_run(1).type("menu").page.value();
    const std::vector<std::string> lines = read_aloud(desk.session(), page);
    CHECK(lines.at(0) == "Menu");
    CHECK(lines.at(2) == "2. Inventory");
    CHECK(desk.type("2").top() == "inventory");
}

TEST_CASE("a wide window has square cells, and either half of one can be clicked") {
    Desk desk(Mode::terminal);
    desk.in_corridor("@....>").resize(large_window);
    CHECK(desk.shown().shows("##@ · · · · > ##"));
    const Point start = desk.view().at();
    for (const int half : {0, 1}) {
        const Point goal = start + Point{2 + 2 * half, 0};
        desk.click(desk.session().display.on_screen(goal).value() + Point{half, 0});
        CHECK(desk.view().at() == goal);
    }
    CHECK(desk.type("set square_cells off").shows("#····@>#"));
}

TEST_CASE("a tall sidebar lists the ground in sight and the pack") {
    Desk desk(Mode::terminal);
    CHECK(!desk.in_corridor("@....>").shown().shows("leather jerkin"));
    CHECK(desk.resize(large_window).shows("> stairs"));
    CHECK(desk.shown().shows("b [ leather jerkin"));
    const Rect sidebar = desk.session().display.sidebar_area();
    CHECK(desk.click({sidebar.x, sidebar.bottom() - 1}).top() == "inventory");
}

TEST_CASE("Tab turns the pages of a detail that is too long") {
    Desk desk(Mode::terminal, "de");
    desk.in_scenario(crowded_room(desk.session().language())).type("cast");
    const std::string detail = desk.shown().page.value().choices.front().detail;
    const std::string last_word = detail.substr(detail.rfind(' ') + 1);
    const std::string first_page = desk.shown().text;
    CAPTURE(first_page);
    std::smatch pages;
    REQUIRE(std::regex_search(first_page, pages, std::regex{R"(Tab: mehr \(1/(\d)\))"}));
    for (int page = 2; page <= std::stoi(pages[1]); ++page) CHECK(desk.press("tab").text != first_page);
    CHECK(desk.shown().shows(last_word));
    CHECK(desk.press("tab").text == first_page);
}

TEST_CASE("an item's description opens with its author's sentence") {
    Desk desk(Mode::terminal);
    desk.in_corridor("@.t", "legend.t = { item = 'torch' }");
    const text::Language& language = desk.session().language();
    const Page pack = desk.type("inventory").page.value();
    for (const Choice& choice : pack.choices) {
        const SeenItem item = desk.view().pack_item(static_cast<Letter>(choice.key - 'a')).value().item;
        CHECK(choice.detail.starts_with(std::string(language.description(item.kind().value())) + '\n'));
    }
    const std::string_view sentence = language.description(desk.view().content().find<ItemDef>("torch").value());
    const std::string panel = desk.type({"back", "examine"}).text;
    CHECK(panel.find(sentence.substr(0, 15)) < panel.find("Thrown"));
}

}  // namespace ark::ui::test
