#include <chrono>

#include "terminal/game.hpp"
#include "text/unicode.hpp"

namespace ark::test {
namespace {

Launch new_run(std::vector<std::string> options = {}) {
    options.insert(options.end(), {"--new", "--seed", "7"});
    return {.options = std::move(options)};
}

int count_cells(const Emulator& screen, const std::function<bool(Point)>& counts) {
    int count = 0;
    for (int y = 0; y < screen.size().height; ++y)
        for (int x = 0; x < screen.size().width; ++x) count += counts({x, y}) ? 1 : 0;
    return count;
}

int coloured_cells(const Emulator& screen) {
    return count_cells(screen, [&](Point at) {
        const VTermScreenCell cell = screen.cell(at);
        return !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    });
}

}  // namespace

TEST_CASE("Every terminal shows the same text") {
    const auto screen_on = [](const std::string& term) {
        const Home home;
        home.write(Home::settings, "glyphs = \"ascii\"\n");
        Launch launch = new_run();
        launch.term = term;
        Game game(home, launch);
        game.put_off_talent();
        game.press("..");
        game.await_turn(2);
        return game.screen().text();
    };
    const std::string first = screen_on(terminal_types.front());
    for (const std::string& term : terminal_types) CHECK(screen_on(term) == first);
}

TEST_CASE("A larger window shows more of the map") {
    const Home home;
    const std::string wall = std::string(120, '#') + '\n';
    const std::string map = wall + "#@" + std::string(117, '.') + "#\n" + wall;
    Game game(home, {.options = {{"--scenario", home.write("long.toml", "map = \"\"\"\n" + map + "\"\"\"\n")}}});
    game.await_turn(0);
    game.press(std::string(100, 'l'));
    game.await_turn(100);
    CHECK_FALSE(game.screen().shows(std::string(60, '#')));
    game.resize({160, 50});
    game.await_text(std::string(70, '#'));
}

TEST_CASE("Any resize down to 1x1 gives a notice, and then the same screen again") {
    const std::string term = GENERATE(from_range(terminal_types));
    const std::string keys = GENERATE("", "i", ":look");
    CAPTURE(term, keys);
    const Home home;
    Game game(home, {.term = term});
    game.await_turn(0);
    game.press(keys);
    if (keys == "i") game.await_text("Esc back");
    if (keys == ":look") game.await_prompt("look");
    const std::string before = game.screen().text();

    for (const Size size : {Size{35, 24}, Size{80, 19}, Size{30, 5}, Size{200, 1}}) {
        game.resize(size);
        game.await_text("too small");
    }
    for (const Size size : {Size{1, 30}, Size{2, 2}, Size{1, 1}}) {
        const std::size_t written = game.bytes().size();
        game.resize(size);
        game.await("a frame", [&] { return game.bytes().size() > written; });
    }
    game.resize({132, 43});
    game.await("the new last row", [&] { return game.screen().shows("Turn 0") && !game.screen().row(42).empty(); });
    game.resize({80, 24});
    game.await_screen(before);
}

TEST_CASE("A game started in too small a window begins once it fits") {
    const Home home;
    Game game(home, {.size = {40, 10}, .environment = {"LANG=C.UTF-8", "COLUMNS=80", "LINES=24"}});
    game.await_text("too small");
    game.resize({80, 24});
    game.await_turn(0);
}

TEST_CASE("The real cursor rests on the selected line") {
    const std::string term = GENERATE(from_range(terminal_types));
    const Home home;
    Game game(home, {.options = std::vector<std::string>{}, .term = term});
    const int row = game.await_text("Quit").y;
    for (const int y : {row, row - 1}) {
        game.press(VTERM_KEY_UP);
        game.await("the cursor", [&] { return game.screen().cursor() && game.screen().cursor()->y == y; });
    }
}

TEST_CASE("NO_COLOR turns colour off unless it is empty") {
    const auto [variable, is_coloured] =
        GENERATE(table<std::string, bool>({{"LANG=C", true}, {"NO_COLOR=", true}, {"NO_COLOR=1", false}}));
    const std::string term = GENERATE("xterm-256color", "linux");
    CAPTURE(variable, term);
    const Home home;
    Game game(home, {.term = term, .environment = {variable}});
    game.await_turn(0);
    CHECK((coloured_cells(game.screen()) > 0) == is_coloured);
}

TEST_CASE("No glyph has the colour of its background") {
    const std::string theme = GENERATE("dark", "light", "colour_blind", "monochrome");
    Launch launch = new_run();
    launch.term = GENERATE("xterm-256color", "linux", "vt100");
    launch.light_defaults = GENERATE(false, true);
    CAPTURE(theme, launch.term, launch.light_defaults);
    const Home home;
    home.write(Home::settings, "animation = false\ntheme = \"" + theme + "\"\n");
    Game game(home, launch);
    const auto illegible = [&] {
        return count_cells(game.screen(), [&](Point at) { return !game.screen().is_legible(at); });
    };
    game.put_off_talent();
    const std::size_t taken = game.lines().size();
    game.press("x");
    game.await("the end of exploring", [&] { return game.lines().size() > taken; });
    game.press(":look");
    game.await_prompt("look");
    CHECK(illegible() == 0);
    game.press("\x07i");
    game.await_text("Esc back");
    CHECK(illegible() == 0);
}

TEST_CASE("Each language is readable whatever the locale") {
    const auto [language, health] = GENERATE(
        table<std::string, std::string>({{"bg", "Здраве"}, {"de", "Rüstung"}, {"en", "Health"}, {"es", "Maná"}}));
    const std::string locale = GENERATE("LANG=C", "LC_ALL=POSIX", "LANG=xx_YY.UTF-8", "LC_ALL=bg_BG.UTF-8");
    CAPTURE(language, locale);
    const Home home;
    Launch launch = new_run({"--lang", language, "--name", "Мира"});
    launch.environment = {locale};
    Game game(home, launch);
    game.put_off_talent();
    CHECK(game.screen().shows(health));
    CHECK(game.screen().shows("Мира"));
    CHECK(text::is_utf8(game.bytes()));
}

TEST_CASE("Wide and combining characters keep the sidebar straight, wherever a name is cut") {
    const std::string letter = GENERATE("Ж", "龍", "e\u0301", "😀");
    const std::string lead = GENERATE("", "x");
    std::string name = lead;
    for (int i = 0; i < 15; ++i) name += letter;
    CAPTURE(name);
    const Home home;
    Game game(home, new_run({"--name", name}));
    game.put_off_talent();
    const std::string before = game.screen().text();
    CHECK(game.screen().find(lead + letter + letter) == Point{54, 0});
    CHECK(game.screen().find("fighter") == Point{73, 0});
    CHECK_FALSE(game.screen().shows("\ufffd"));

    // Boxes of several widths cover parts of the name, and must leave nothing behind.
    for (const char* key : {"i", "@", "?"}) {
        game.press(key);
        game.await_text("Esc back");
        game.press("\x1b");
        game.await_turn(0);
        game.await("the name", [&] { return before.starts_with(game.screen().row(0) + '\n'); });
    }
    CHECK(text::is_utf8(game.bytes()));
}

TEST_CASE("Control characters never reach the terminal as codes") {
    const std::string evil = "a\x1b]0;title\x07\u009b31m\u202e";
    const Home home;
    const auto check_harmless = [](const Game& game) {
        for (const char* code : {"\x1b]", "\x07", "\u009b", "\u202e"})
            CHECK(game.bytes().find(code) == std::string::npos);
    };
    SECTION("in a name") {
        Game game(home, new_run({"--name", evil}));
        game.await("a refusal or the map", [&] { return game.job().status() || game.screen().shows("1) "); });
        check_harmless(game);
    }
    SECTION("pasted, and echoed in a message") {
        Game game(home);
        game.await_turn(0);
        game.press(":" + game.screen().paste(evil) + "\r.");
        game.await_turn(1);
        check_harmless(game);
    }
    SECTION("in a pack") {
        home.write("pack/pack.toml", "id = \"evil\"\nversion = \"1\"\n");
        home.write("pack/locales/en/words.toml", "[screen.side]\ngold = \"a\\u001b]0;title\\u0007\\u009b31m\"\n");
        Game game(home, new_run({"--pack", home.path("pack")}));
        game.await("a refusal or the map", [&] { return game.job().status() || game.screen().shows("1) "); });
        if (!game.job().status()) game.put_off_talent();
        CHECK((game.screen().shows("]0;title") || game.screen().shows("words.toml:2:")));
        check_harmless(game);
    }
}

TEST_CASE("An idle game is not run at all") {
    using Clock = std::chrono::steady_clock;
    const Home home;
    Game game(home, new_run());
    game.put_off_talent();
    game.press(".");
    game.await_turn(1);
    // Longer than the pause before a snapshot, which is the game's longest timer.
    constexpr std::chrono::milliseconds stillness{1200};
    std::string last;
    Clock::time_point since;
    game.await("stillness", [&] {
        if (std::string now = game.job().activity(); now != last) {
            last = std::move(now);
            since = Clock::now();
        }
        return !last.empty() && Clock::now() - since > stillness;
    });
}

TEST_CASE("No size, language or display setting changes the game") {
    const std::vector<std::string> script{"explore", "fight", "fight", "explore", "fight", "wait", "explore", "fight"};
    std::string lines;
    for (const std::string& line : script) lines += line + '\n';
    const Home home;
    const std::string piped = home.play({"--new", "--seed", "7"}, lines).back();
    REQUIRE(std::stoi(member(piped, "turn")) > 10);

    const auto [size, settings] = GENERATE(table<Size, std::string>({
        {{80, 24}, ""},
        {{160, 50}, "language = 'bg'\ntheme = 'light'\nanimation = false"},
        {{97, 31}, "language = 'de'\ntheme = 'colour_blind'\nglyphs = 'ascii'\nanimation = false"},
        {{250, 24}, "language = 'es'\ntheme = 'monochrome'\nmouse = false\nhints = false\nanimation = false"},
    }));
    CAPTURE(settings);
    home.write(Home::settings, settings);
    Launch launch = new_run();
    launch.size = size;
    Game game(home, launch);
    game.put_off_talent();
    for (const std::string& line : script) {
        const std::size_t taken = game.lines().size();
        game.type_line(line);
        game.await(line, [&] { return game.lines().size() > taken; });
    }
    game.press("\x03");
    game.await_exit();
    CHECK(member(home.saved_run(), "hash") == member(piped, "hash"));
}

}  // namespace ark::test
