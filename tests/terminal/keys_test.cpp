#include <chrono>
#include <thread>

#include "terminal/game.hpp"

namespace ark::test {
namespace {

using Keys = std::vector<std::string>;

// North, south, west, east, then north-west, north-east, south-west and south-east.
constexpr std::array<Point, 8> key_steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

void check_steps(Game& game, int& turn, const Keys& keys) {
    Point at = game.await_turn(turn);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        CAPTURE(keys[i]);
        game.press(keys[i]);
        at = at + key_steps.at(i);
        CHECK(game.await_turn(++turn) == at);
    }
}

}  // namespace

TEST_CASE("Arrows, the numpad in both modes, WASD and vi keys step on every terminal") {
    const std::string term = GENERATE(from_range(terminal_types));
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term});
    int turn = 0;
    for (const Keys& keys : std::vector<Keys>{
             {"w", "s", "a", "d"},
             {"k", "j", "h", "l", "y", "u", "b", "n"},
             {"8", "2", "4", "6", "7", "9", "1", "3"},
             {"\x1bOx", "\x1bOr", "\x1bOt", "\x1bOv", "\x1bOw", "\x1bOy", "\x1bOq", "\x1bOs"},
             {"\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[5~", "\x1b[F", "\x1b[6~"},
             {"\x1bOA", "\x1bOB", "\x1bOD", "\x1bOC", "\x1bOH", "\x1b[5~", "\x1bOF", "\x1b[6~"},
             {"\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C", "\x1b[1~", "\x1b[5~", "\x1b[4~", "\x1b[6~"},
         })
        check_steps(game, turn, keys);

    const Point at = game.await_turn(turn);
    for (const char* centre : {"5", "\x1bOu", "\x1b[E", "\x1bOE", "\x1b[G"}) {
        game.press(centre);
        CHECK(game.await_turn(++turn) == at);
    }
}

TEST_CASE("Keys typed ahead all count, and Shift with an arrow runs") {
    const Home home;
    Game game(home);
    const Point start = game.await_turn(0);
    std::string keys;
    for (int i = 0; i < 50; ++i) keys += "\x1b[Ch";
    game.press(keys);
    CHECK(game.await_turn(100) == start);
    game.press(VTERM_KEY_RIGHT, VTERM_MOD_SHIFT);
    CHECK(game.await_turn(114) == start + Point{14, 0});
}

TEST_CASE("Unknown sequences, reports and pasted text do nothing on the map") {
    const std::string term = GENERATE(from_range(terminal_types));
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term});
    game.await_turn(0);
    for (const char* noise : {"\x1b[99~", "\x1b[I", "\x1b[O", "\x1b[?62;4c", "\x1b[12;40R", "\x1b[27;5;108~", "\x1bOz",
                              "\x1b]11;rgb:dddd/aaaa/4444\x1b\\", "\x1bP>|kitty(1.2)\x1b\\", "\xff\xc3", "\x13"})
        game.press(noise);
    game.press(game.screen().paste("hjkl\x1b[A:quit\rqy" + std::string(20000, 'l')));
    game.press(".");
    game.await_turn(1);
    game.press("\x03");
    game.await_exit();
    CHECK(game.lines() == Keys{"wait"});
}

TEST_CASE("A lone Escape closes a menu with no further key") {
    const std::string term = GENERATE(from_range(terminal_types));
    const Home home;
    Game game(home, {.term = term});
    game.await_turn(0);
    game.press("i");
    game.await_text("Inventory");
    game.press("\x1b");
    game.await_gone("Inventory");
    game.await_turn(0);
}

TEST_CASE("An arrow that arrives in two parts is one key, for as long as ESCDELAY says") {
    using std::chrono::milliseconds;
    const auto [setting, gap, limit] = GENERATE(table<std::string, int, int>({
        {"ESCDELAY=", 60, 90},
        {"ESCDELAY=soon", 10, 90},
        {"ESCDELAY=5000", 300, 4000},
    }));
    // A busy machine may hold this test up between the parts. That try then proves nothing.
    for (bool was_in_time = false; !was_in_time;) {
        const Home home;
        Game game(home, {.environment = {setting}});
        const Point start = game.await_turn(0);
        const auto began = std::chrono::steady_clock::now();
        game.press("\x1b");
        std::this_thread::sleep_for(milliseconds(gap));
        game.press("[C");
        was_in_time = std::chrono::steady_clock::now() - began < milliseconds(limit);
        if (was_in_time) CHECK(game.await_turn(1) == start + Point{1, 0});
    }
}

TEST_CASE("The rest of an arrow that comes too late is no move") {
    const Home home;
    Game game(home, {.environment = {"ESCDELAY=0"}});
    const Point start = game.await_turn(0);
    game.press("i");
    game.await_text("Inventory");
    game.press("\x1b");
    game.await_gone("Inventory");
    game.press("[D.");
    CHECK(game.await_turn(1) == start);
}

TEST_CASE("Shift-Tab and keys with Alt neither close a screen nor cost a turn") {
    const std::string key = GENERATE("\x1b\t", "\x1b\x1b[D", "\x1b\x1bOD", "\x1b[1;3D", "\x1bh\x1bh");
    CAPTURE(key);
    const Home home;
    Game game(home, {.term = "linux"});
    game.await_turn(0);
    game.press("i");
    game.await_text("Inventory");
    // The mouse report is noise, which ends the key as the end of a read would.
    game.press(key + "\x1b[<35;1;1M:");
    game.await_prompt("");
    CHECK(game.screen().shows("Inventory"));
    CHECK(game.lines() == Keys{"inventory"});
}

TEST_CASE("In tmux, Escape and then O or P are those keys, and so are the next") {
    const auto [key, title] = GENERATE(table<std::string, std::string>({{"O", "Settings"}, {"P", "Journal"}}));
    const Home home;
    Game game(home, {.term = "tmux-256color"});
    const Point start = game.await_turn(0);
    game.press("i");
    game.await_text("Inventory");
    game.press('\x1b' + key);
    game.await_text(title);
    game.press("\x1bl");
    CHECK(game.await_turn(1) == start + Point{1, 0});
}

TEST_CASE("In PuTTY, an arrow steps and one with Shift runs") {
    const Home home;
    Game game(home, {.term = GENERATE("putty", "putty-256color")});
    const Point start = game.await_turn(0);
    const std::string right = game.screen().key(VTERM_KEY_RIGHT);
    game.press(right);
    CHECK(game.await_turn(1) == start + Point{1, 0});
    game.press(right == "\x1bOC" ? "\x1b[C" : "\x1bOC");
    CHECK(game.await_turn(14) == start + Point{14, 0});
    game.press("\x03");
    game.await_exit();
    game.check_restored();
}

TEST_CASE("The same keys of a Bulgarian keyboard play the same game, and still type Cyrillic") {
    const auto [layout, keys] = GENERATE(table<std::string, std::string>({
        {"phonetic", "кклхйъубнвасдд"},
        {"bds", "ннвгтщкфхуьяаа"},
        {"phonetic_bds", "кклхйъубншасдд"},
    }));
    const auto hash_after = [](const Home& home, const std::string& typed) {
        Game game(home);
        game.await_turn(0);
        game.press(typed);
        game.await_turn(14);
        game.press(":Мира");
        game.await_prompt("Мира");
        game.press("\x03");
        game.await_exit();
        return member(home.saved_run(), "hash");
    };
    const Home bulgarian;
    bulgarian.write(Home::settings, "keyboard = \"" + layout + "\"\n");
    CHECK(hash_after(bulgarian, keys) == hash_after(Home{}, "kklhjyubnwasdd"));
}

TEST_CASE("A key stops exploring, and is not taken as a command") {
    const Home home;
    std::string map;
    for (int y = 0; y < 120; ++y) map += (y == 0 ? '@' : '.') + std::string(119, '.') + '\n';
    const std::string hall = home.write("hall.toml", "map = \"\"\"\n" + map + "\"\"\"\n");
    Game game(home, {.options = {{"--scenario", hall}}});
    game.await_turn(0);
    game.press("xi");
    game.await_text("You break off.");
    CHECK_FALSE(game.screen().shows("Inventory"));
}

TEST_CASE("Clicks walk, examine and choose, and the wheel scrolls") {
    const std::string term = GENERATE("xterm-256color", "tmux", "screen");
    // Past column 223, where the oldest kind of mouse report ends.
    const Size size = GENERATE(Size{80, 24}, Size{500, 40});
    CAPTURE(term, size.width);
    const Home home;
    Game game(home, {.term = term, .size = size});
    Emulator& screen = game.screen();
    const int cell_width = size.width > 80 ? 2 : 1;
    const Point goal = game.await_turn(0) + Point{4 * cell_width, -2};
    game.press(screen.click(goal, 1));
    CHECK(game.await_turn(4) == goal);
    game.await_gone("Any key stops you");

    game.press(screen.click(goal + Point{2, 0}, 3));
    // The panel may move the map.
    game.await("the look cursor", [&] {
        const auto cursor = screen.cursor();
        return cursor && cursor->x >= 2 && screen.cell(*cursor - Point{2, 0}).chars[0] == '@';
    });
    game.press("\x1b");
    game.await_turn(4);

    game.press("\x1b");
    const Point first = game.await_text("Back to the game");
    const auto await_row = [&](int y) {
        game.await("the selection", [&] { return screen.cursor() && screen.cursor()->y == y; });
    };
    await_row(first.y);
    game.press(screen.click(first, 5));
    await_row(first.y + 1);
    game.press(screen.click(first, 4));
    await_row(first.y);
    game.press(screen.click(game.await_text("Settings"), 1));
    game.press(screen.click(game.await_text("Mouse"), 1));
    game.await("the mouse to be let go", [&] { return !screen.reports_mouse(); });
}

}  // namespace ark::test
