#include <regex>

#include "friends.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/room/room_status.hpp"

// The layout for windows smaller than 80x24.
namespace ark::ui::test {
namespace {

constexpr int longest_whole_word = 24;

// A terminal or a touch screen, which here draws its menus in cells too.
FrontEnd small_front_end(Size size, bool touch, std::string language) {
    FrontEnd front_end = browser(touch, size, std::move(language));
    if (!touch) front_end.can = capabilities_of(Mode::terminal);
    front_end.can.panels = front_end.can.quick_start = false;
    front_end.can.listening = front_end.can.closing = true;
    front_end.colours = ColourDepth::full;
    return front_end;
}

FrontEnd any_small_front_end() {
    const auto [language, size, touch] =
        GENERATE(table<std::string, Size, bool>({{"bg", least_narrow_size, false},
                                                 {"de", least_narrow_size, false},
                                                 {"en", least_narrow_size, false},
                                                 {"es", least_narrow_size, false},
                                                 {"bg", {36, 24}, true},
                                                 {"de", {41, 20}, true},
                                                 {"es", {least_width_with_sidebar, 20}, true},
                                                 {"de", {least_width_with_sidebar, 24}, false}}));
    return small_front_end(size, touch, language);
}

std::string words_missing(std::string_view wanted, const std::string& seen) {
    std::string missing;
    for (const std::string_view line : text::wrap(wanted, 10'000))
        for (const std::string_view word : text::split_words(line))
            if (text::width(word) <= longest_whole_word && seen.find(word) == std::string::npos)
                missing.append(word) += ' ';
    return missing;
}

void check_buttons(Desk& desk) {
    if (!desk.session().can.touch) return;
    CHECK(!desk.shown().buttons.empty());
    CHECK(desk.shown().buttons.size() <= most_buttons);
    for (const TouchButton& button : desk.shown().buttons) {
        CAPTURE(button.label);
        CHECK(button.label.find('.') == std::string::npos);
        CHECK(text::wrap(button.label, 12).size() <= 2);
    }
}

// Scrolls through the top screen: nothing is cut, and every word of its page comes by.
void check_whole(Desk& desk) {
    CAPTURE(desk.shown().top(), desk.session().language().code(), desk.shown().cells.size().width);
    check_buttons(desk);
    const std::optional<Page> page = desk.loop().frame().page_tells_all() ? desk.shown().page : std::nullopt;
    std::string seen;
    for (std::string last; last != desk.shown().text + std::to_string(desk.shown().page.value_or(Page{}).selected);) {
        CAPTURE(desk.shown().text);
        CHECK(desk.shown().cells.cuts() == 0);
        seen += desk.shown().text;
        if (!page || desk.shown().page->title != page->title) break;
        last = desk.shown().text + std::to_string(desk.shown().page->selected);
        desk.click({}, page->starts_at_end ? Button::wheel_up : Button::wheel_down);
    }
    if (!page) return;
    std::string wanted = page->title;
    for (const std::string& paragraph : page->text) wanted += ' ' + paragraph;
    for (const NamedValue& pair : page->table) wanted += ' ' + pair.name + ' ' + pair.value;
    for (const Choice& choice : page->choices) wanted += ' ' + choice.label + ' ' + choice.value;
    CAPTURE(desk.shown().text);
    CHECK(words_missing(wanted, seen).empty());
}

void visit(Desk& desk, std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) {
        CAPTURE(line);
        const std::size_t depth = desk.shown().screens.size();
        REQUIRE(desk.type(line).screens.size() == depth + 1);
        check_whole(desk);
        REQUIRE(desk.type("back").screens.size() == depth);
    }
}

void enter(Desk& desk, std::string_view line, std::string_view screen) {
    CAPTURE(line);
    desk.type(line);
    desk.give(input::GameChanged{});  // For a key, and then for the answer.
    REQUIRE(desk.give(input::GameChanged{}).top() == screen);
    check_whole(desk);
}

HttpResult answer_of_server(const HttpRequest& /*request*/) {
    const std::string hero = R"("name": "Александрова the Very Long", "class": "botanist")";
    const std::string game = R"([{"invite": "LINK", "watch": "LINK", "campaign": "college", "seats": 4, "rank": 10,
        "depth": 12, "turn": 99999, "players": [{)" +
                             hero + "},{" + hero + "}]}]";
    const std::string games = std::regex_replace(
        game, std::regex{"LINK"}, "http://127.0.0.1:1/" + std::string(room::room_id_length + room::secret_length, 'a'));
    return HttpResponse{200, 0,
                        R"({"key": "k", "board": "rank-1", "rooms": )" + games + R"(, "games": )" + games +
                            R"(, "entries": [{"id": 1, "place": 100, "score": 999999, "depth": 12, )" + hero + "}]}"};
}

}  // namespace

TEST_CASE("the screens around a game are whole in a narrow window") {
    Desk desk(any_small_front_end(), {.server = "http://127.0.0.1:1"});
    check_whole(desk.at_title());
    visit(desk, {"adventures", "settings", "records", "together", "slots", "hall"});
    enter(desk, "new", "new_game");
    visit(desk, {"rank"});
    desk.type({"back", "help"});
    const std::string first = desk.shown().page->title;
    do {
        const std::string title = desk.shown().page->title;
        check_whole(desk);
        while (desk.shown().page->title == title) desk.type("next");
    } while (desk.shown().page->title != first);

    desk.type("back");
    enter(desk, "online", "online");
    desk.server = [](const HttpRequest&) { return std::nullopt; };
    REQUIRE(desk.type("rooms").top() == "waiting");
    CHECK(desk.shown().cells.cuts() == 0);
    check_buttons(desk);
    desk.type("back");
    desk.server = answer_of_server;
    enter(desk, "rooms", "rooms");
    desk.type("back");
    enter(desk, "boards", "boards");
    enter(desk, "rank 1", "board");
}

TEST_CASE("the screens of a game are whole in a narrow window") {
    Desk desk(any_small_front_end());
    check_whole(desk.in_scenario(crowded_room(desk.session().language()), longest_hero));
    enter(desk, "wait", "battle");
    visit(desk, {"inventory", "item e", "drop", "cast", "cast burst fire", "skill", "travel", "examine", "overview",
                 "character", "bestiary", "discoveries", "journal", "history", "menu", "slots", "share", "quit"});
    while (!desk.view().ending()) REQUIRE(desk.type("wait!").ok);
    check_whole(desk);
    visit(desk, {"story", "last turns"});
    enter(desk, "hall", "hall");
    enter(desk, "morgue 1", "morgue");
    enter(desk, "watch", "replay");
    visit(desk, {"help"});

    desk.in_corridor("M@:)>", "[hero]\ngold = 999\n[legend.M]\nmonster = 'merchant'\n[legend.')']\nitem = 'torch'\n");
    visit(desk, {"east", "west"});
    desk.in_corridor("@>").type("east");
    enter(desk, "descend", "end");
    desk.in_new_run(1, "mage");
    REQUIRE(desk.shown().top() == "talents");
    check_whole(desk);
    visit(desk.at_title(), {"runs"});
}

TEST_CASE("the screens of a room are whole in a narrow window") {
    const FrontEnd front_end = any_small_front_end();
    Internet internet;
    Player host(internet, front_end);
    Player watcher(internet, front_end);
    host.type({"host", "seed 7", "name Александрова the Long", "start", "bot", "bot", "bot"});
    REQUIRE(host.screen().top() == "lobby");
    check_whole(host.desk);
    visit(host.desk, {"manage"});
    watcher.type({"watch " + host.room().watch_link()});
    host.type({"start"});
    for (Player* player : {&host, &watcher}) {
        if (player->screen().top() == "talents") player->press("escape");
        check_whole(player->desk);
        visit(player->desk, {"party", "menu"});
    }
    CHECK(words_missing(room_status(watcher.desk.session()).value(), watcher.screen().text).empty());
}

TEST_CASE("a narrow window shows the risk, the statuses, and each foe's intent and odds") {
    const Size size = GENERATE(Size{least_narrow_size}, Size{40, 24}, Size{70, 20});
    Desk desk(small_front_end(size, GENERATE(false, true), "en"), {.hints = false});
    desk.in_scenario(
        "map = '''\n########\n#.....g#\n#b...@.#\n#.....>#\n########\n'''\n[hero]\neffects = { wet = 99 }\n"
        "[legend.b]\nmonster = 'boar'\nstate = 'chase'\n" +
        std::string{chasing_goblin});
    for (int turn = 0; turn < 5 && desk.view().threats().empty(); ++turn) desk.type("wait");
    const View view = desk.view();
    const Shown& shown = desk.shown();
    CAPTURE(shown.text);
    CHECK(std::regex_search(
        shown.text, std::regex{std::to_string(view.health()) + R"(/\d+ (risk |-))" + std::to_string(view.risk())}));
    for (const std::string_view part : {"Blow coming", "wet ", "Step aside!"}) CHECK(shown.shows(part));
    REQUIRE(view.actors().size() == 2);
    for (const SeenActor& foe : view.actors()) {
        CHECK(desk.session().display.on_screen(foe.at));
        CHECK(words_missing(text::label(desk.session().language(), view.intent(foe.id)), shown.text).empty());
        CHECK(shown.shows(' ' + std::to_string(view.duel(foe.id).theirs.percent) + "% "));
    }
}

TEST_CASE("a narrow map keeps the hero in its middle") {
    Desk desk(browser(true, {38, 24}));
    desk.in_corridor("@" + std::string(60, '.') + ">").type("10 east");
    for (int step = 0; step < 30; ++step) {
        desk.type("east");
        CHECK(desk.session().display.on_screen(desk.view().at()).value().x == 18);
    }
}

TEST_CASE("turning the window lays the log out anew") {
    Desk desk(Mode::terminal, "en", {.hints = false});
    const std::string speech =
        "Hear ye, hear ye: this sentence is much too long for one row of a narrow window, or of a usual one.";
    desk.in_corridor("@.>").session().say(speech);
    const std::string wide = desk.hurry({}).text;
    CHECK(words_missing(speech, desk.resize(least_narrow_size).text).empty());
    CHECK(desk.shown().cells.cuts() == 0);
    CHECK(desk.resize(least_size).text == wide);
}

}  // namespace ark::ui::test
