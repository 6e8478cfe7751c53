#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"

// What a browser adds: fingers, a pointer, tiles and sounds.
namespace ark::ui::test {
namespace {

constexpr Size phone{38, 24};
constexpr Size desktop{160, 44};

// A player with no keyboard, who finds things by what the screen shows.
class Finger {
public:
    explicit Finger(const FrontEnd& front_end) : desk(front_end) {}

    bool has(std::string_view label) const {
        return find_by(desk.shown().buttons, &TouchButton::label, label) != nullptr;
    }

    void push(std::string_view label) {
        CAPTURE(label, desk.shown().text);
        REQUIRE(has(label));
        note(desk.give(find_by(desk.shown().buttons, &TouchButton::label, label)->what));
    }

    void tap(Point cell, Button button = Button::left) {
        CAPTURE(desk.shown().text);
        note(desk.click(desk.session().display.on_screen(cell).value() + Point{1, 0}, button));
    }

    // The entry with those words, in a menu that is drawn in cells. It may take a swipe, and a second tap.
    void choose(std::string_view words) {
        CAPTURE(words, desk.shown().text);
        const std::string menu = desk.shown().top();
        for (int swipe = 0; swipe < 40 && !row_with(words); ++swipe) desk.click({}, Button::wheel_down);
        for (int taps = 0; taps < 2 && desk.shown().top() == menu; ++taps)
            note(desk.click({5, row_with(words).value()}));
    }

    Desk desk;
    std::string told;

private:
    void note(const Shown& shown) { told += shown.said; }

    std::optional<int> row_with(std::string_view words) const {
        const Buffer& cells = desk.shown().cells;
        for (int y = 0; y < cells.size().height; ++y) {
            std::string row;
            for (const Cell& cell : cells.row(y)) row += cell.glyph < 0x80 ? static_cast<char>(cell.glyph) : ' ';
            if (const std::size_t at = row.find(words); at > 1 && at < 6) return y;
        }
        return std::nullopt;
    }
};

FrontEnd phone_with_cell_menus(Size size = phone) {
    FrontEnd front_end = browser(true, size);
    front_end.can.panels = false;
    return front_end;
}

void step_aside(Finger& finger) {
    const View view = finger.desk.view();
    const std::vector<Threat> threats = view.threats();
    for (const Point step : {Point{1, -1}, Point{1, 1}, Point{0, -1}, Point{0, 1}, Point{-1, 0}, Point{1, 0}})
        if (const Point cell = view.at() + step; view.is_safe(cell) && view.walkable()[cell] && !view.actor_at(cell) &&
                                                 find_by(threats, &Threat::at, cell) == nullptr)
            return finger.tap(cell);
    FAIL("no way out");
}

// The first tap only aims.
void fire_at(Finger& finger, Point cell) {
    REQUIRE(finger.desk.shown().top() == "target");
    const auto before = finger.desk.shown().hash;
    const Point on_screen = finger.desk.session().display.on_screen(cell).value();
    finger.tap(cell);
    REQUIRE(finger.desk.shown().hash == before);
    REQUIRE(finger.desk.session().display.on_screen(cell) == on_screen);
    finger.tap(cell);
}

// Does as the lesson about that foe says. False if there is none.
bool follow_lesson(Finger& finger, const SeenActor& foe) {
    const View view = finger.desk.view();
    const std::string& kind = view.content()[*foe.kind].key;
    if (kind == "examiner") {
        if (view.at() != foe.at + Direction::west) return finger.tap(foe.at + Direction::west), true;
        finger.push("Skill");
        finger.choose("shove");
        if (finger.desk.shown().top() == "target") fire_at(finger, foe.at);
        return true;
    }
    if (kind != "straw_man") return false;
    if (!finger.has("Cast")) return finger.tap(view.items().front().at), true;
    finger.push("Cast");
    finger.choose("fire");
    fire_at(finger, foe.at);
    return true;
}

void play_a_move(Finger& finger) {
    if (finger.has("Fight anyway")) return finger.push("Fight anyway");
    if (finger.has("Yes")) return finger.push("Yes");
    if (finger.has("Back")) return finger.push("Back");
    if (finger.desk.shown().shows("Step aside!")) return step_aside(finger);
    for (const SeenActor& foe : finger.desk.view().actors())
        if (finger.desk.session().display.on_screen(foe.at) && follow_lesson(finger, foe)) return;
    for (const std::string_view label : {"Pick up", "Rest"})
        if (finger.has(label)) return finger.push(label);
    finger.push(finger.desk.shown().buttons.front().label);
}

void check_tiles(const Buffer& cells) {
    for (int y = 0; y < cells.size().height; ++y) {
        const std::span<const Cell> row = cells.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (!row[x].style.tile) continue;
            CAPTURE(x, y);
            REQUIRE(x + 1 < row.size());
            REQUIRE(row[x].glyph != Cell::covered);
            REQUIRE(row[x + 1] == Cell{Cell::covered, row[x].style});
            ++x;
        }
    }
}

}  // namespace

TEST_CASE("the tutorial is won by taps, holds and buttons alone") {
    Finger finger(phone_with_cell_menus(GENERATE(Size{phone}, Size{41, 20})));
    finger.desk.at_title();
    finger.choose("Tutorial");
    REQUIRE(finger.desk.shown().top() == "map");
    CHECK(finger.desk.shown().shows("Question one"));

    finger.tap(finger.desk.view().at(), Button::right);
    CHECK(finger.desk.shown().top() == "examine");
    for (int move = 0; move < 300 && !finger.desk.view().ending(); ++move) {
        play_a_move(finger);
        check_tiles(finger.desk.shown().cells);
        CHECK(finger.desk.shown().cells.cuts() == 0);
    }
    CAPTURE(finger.told, finger.desk.shown().text);
    REQUIRE(finger.desk.view().has_won());
    CHECK(contains(finger.desk.shown().sounds, Sound::win));
    for (const std::string_view word : {"ress ", "keys", "WASD", "typed"})
        CHECK(finger.told.find(word) == std::string::npos);
    CHECK(finger.told.find("[Explore]") != std::string::npos);
}

TEST_CASE("every action under More is carried out, and leaves the menu") {
    const std::string scenario = "[hero]\nhp = 5\nforms = ['bolt']\nelements = ['fire']\n";
    const auto opened = [&](Finger& finger) {
        finger.desk.in_corridor("@" + std::string(12, '.') + "'.>", scenario);
        finger.push("More");
        return finger.desk.shown().page.value().choices;
    };
    Finger first(browser(true, phone));
    std::vector<std::string> lines;
    for (const Choice& choice : opened(first)) {
        CHECK(choice.key == 0);
        if (choice.opens_prompt || !choice.enabled) continue;
        Finger finger(browser(true, phone));
        opened(finger);
        CAPTURE(choice.line);
        CHECK(finger.desk.type(choice.line).ok);
        CHECK(finger.desk.shown().top() != "menu");
        lines.push_back(choice.line);
    }
    for (const std::string_view line :
         {"wait", "rest", "explore", "cast", "skill", "travel", "examine", "journal", "settings"})
        CHECK(contains(lines, line));
}

TEST_CASE("tapping on does not pass a warning") {
    Finger finger(browser(true, phone));
    finger.desk.in_corridor("w@w>", Shades{}.scenario);
    const auto before = finger.desk.shown().hash;
    for (int taps = 0; taps < 5; ++taps) finger.push(finger.desk.shown().buttons.front().label);
    CHECK(finger.desk.shown().hash == before);
    finger.push("Fight anyway");
    CHECK(finger.desk.shown().hash != before);
}

TEST_CASE("a run is deleted by touch") {
    Finger finger(phone_with_cell_menus());
    finger.desk.in_new_run(1).at_title().type("runs");
    finger.push("Delete");
    finger.choose("Mira");
    finger.push("Yes");
    CHECK(!finger.desk.session().saves.has_runs());
}

TEST_CASE("the viewer's other controls are under More") {
    Finger finger(phone_with_cell_menus());
    finger.desk.in_corridor("@g>", "[hero]\nhp = 1\n" + std::string{chasing_goblin});
    const auto start = finger.desk.shown().hash;
    while (!finger.desk.view().ending()) finger.desk.type("wait!");
    REQUIRE(finger.desk.type("watch").hash != start);
    finger.push("More");
    finger.choose("Beginning");
    CHECK(finger.desk.shown().top() == "replay");
    CHECK(finger.desk.shown().hash == start);
}

TEST_CASE("tiles stay whole under every screen, and either half can be clicked") {
    FrontEnd front_end = browser(false, GENERATE(Size{37, 21}, Size{81, 24}, desktop));
    front_end.can.panels = false;
    Desk desk(front_end);
    desk.in_new_run(3, "mage").type({"back", "explore"});
    for (const std::string_view line : {"examine", "overview", "inventory", "cast", "cast bolt fire", "quit"}) {
        CAPTURE(line);
        check_tiles(desk.type(line).cells);
        desk.type("back");
    }
    desk.in_corridor("@....>");
    for (const int half : {0, 1}) {
        const Point goal = desk.view().at() + Point{2, 0};
        const Point at = desk.session().display.on_screen(goal).value();
        CHECK(desk.shown().cells[at].style.tile);
        desk.click(at + Point{half, 0});
        CHECK(desk.view().at() == goal);
    }
}

TEST_CASE("with tiles, all of the map's pane is tiles, and every wall has a texture") {
    Desk desk(browser(false, desktop));
    const Buffer& cells = desk.in_corridor("@.>").shown().cells;
    const Rect pane = desk.session().display.map_area();
    for (const Point at : {pane.corner(), Point{pane.right() - 1, pane.bottom() - 1}}) CHECK(cells[at].style.tile);
    CHECK(!cells[{pane.right(), 0}].style.tile);
    CHECK(!desk.shown().shows("#"));
}

TEST_CASE("a front end with panels gets the map beneath them") {
    Desk desk(browser(false, desktop));
    desk.in_corridor("@....>").type("inventory");
    CHECK(desk.loop().frame().page_tells_all());
    CHECK(desk.shown().shows("@"));
    CHECK(!desk.shown().shows("a) "));
    CHECK(desk.press("down").page.value().selected == 1);
}

TEST_CASE("hovering examines a cell and shows the way there, and is no command") {
    Desk desk(browser(false, desktop), {.hints = false});
    desk.in_corridor("@..t.>", "legend.t = { item = 'torch' }\n[hero]\nforms = ['bolt']\nelements = ['fire']\n");
    const Shown before = desk.shown();
    const std::size_t recorded = desk.recorded.size();
    const auto on_screen = [&](int east) {
        return desk.session().display.on_screen(desk.view().at() + Point{east, 0}).value();
    };
    const Ink marked = desk.session().preferences.theme()[Role::aim].paper;

    const Shown& shown = desk.give(input::Hover{on_screen(3)});
    CHECK(shown.shows("Thrown"));
    CHECK(shown.shows("\nTorch: "));
    for (const int east : {1, 2, 4}) CHECK((shown.cells[on_screen(east)].style.paper == marked) == (east < 3));
    CHECK(!desk.loop().feed(input::Hover{on_screen(3) + Point{1, 0}}).has_frame);
    CHECK(desk.give(input::Hover{}).text == before.text);
    CHECK(desk.shown().hash == before.hash);
    CHECK(desk.recorded.size() == recorded);

    REQUIRE(desk.type("cast bolt fire").top() == "target");
    CHECK(desk.give(input::Hover{on_screen(2)}).page.value().cursor == desk.view().at() + Point{2, 0});
}

TEST_CASE("hovering selects the entry of a menu") {
    Desk desk(Mode::terminal);
    const Point first = desk.in_corridor("@>").type("menu").cells.cursor.value();
    CHECK(desk.give(input::Hover{first + Point{4, 2}}).page.value().selected == 2);
}

TEST_CASE("events have sounds, until the setting is off") {
    Desk desk(browser(false, desktop));
    desk.in_corridor("@+t+>", "legend.t = { item = 'torch' }");
    CHECK(desk.type("east").sounds == std::vector{Sound::door});
    CHECK(contains(desk.type("travel 3 1").sounds, Sound::pick_up));
    REQUIRE(desk.type("set sound off").ok);
    CHECK(desk.type("east").sounds.empty());
    CHECK(!Desk{Mode::terminal}.at_title().type("set sound off").ok);
}

}  // namespace ark::ui::test
