#include <csignal>

#include "terminal/game.hpp"

namespace ark::test {
namespace {

// Keys, and what they bring up.
const std::vector<std::pair<std::string, std::string>> places_to_wait{
    {"", "Turn 2"},          {"i", "Inventory"}, {":nor", ":nor"},
    {"q", "Save and quit?"}, {"O", "Animation"}, {";", "steps move the cursor"},
    {"0", "how many times"},
};

void play_two_turns(Game& game) {
    game.await_turn(0);
    game.press("ll");
    game.await_turn(2);
}

}  // namespace

TEST_CASE("Quitting asks first, saves, and restores the terminal") {
    const std::string term = GENERATE(from_range(terminal_types));
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term});
    play_two_turns(game);
    CHECK_FALSE(game.job().has_first_modes());
    game.press("q");
    game.await_text("Save and quit?");
    game.press("n.");
    game.await_turn(3);
    game.press("qy");
    CHECK(game.await_exit() == 0);
    game.check_restored();
    CHECK(member(home.saved_run(), "turn") == "3");
}

TEST_CASE("Ctrl-C and Ctrl-\\ save and restore every terminal") {
    const std::string term = GENERATE(from_range(terminal_types));
    const std::string key = GENERATE("\x03", "\x1c");
    CAPTURE(term, key);
    const Home home;
    Game game(home, {.term = term});
    play_two_turns(game);
    game.press(key);
    CHECK(game.await_exit() == 0);
    game.check_restored();
    CHECK(member(home.saved_run(), "turn") == "2");
}

TEST_CASE("A signal to leave at any question saves and restores the terminal") {
    const auto [keys, sign] = GENERATE(from_range(places_to_wait));
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    CAPTURE(keys, signal);
    const Home home;
    Game game(home);
    play_two_turns(game);
    game.press(keys);
    game.await_text(sign);
    game.job().signal(signal);
    CHECK(game.await_exit() == 0);
    game.check_restored();
    CHECK(member(home.saved_run(), "turn") == "2");
}

TEST_CASE("A crash restores the terminal and loses no turn") {
    const std::string term = GENERATE(from_range(terminal_types));
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term});
    play_two_turns(game);
    game.job().signal(SIGABRT);
    CHECK(game.await_exit() != 0);
    game.check_restored();
    CHECK(member(home.saved_run(), "turn") == "2");
}

TEST_CASE("A closed window saves and ends the game, even if the hang-up is ignored") {
    const auto [keys, sign] = GENERATE(from_range(places_to_wait));
    const bool ignores_hangup = GENERATE(false, true);
    CAPTURE(keys, ignores_hangup);
    const Home home;
    Game game(home, {.ignores_hangup = ignores_hangup});
    play_two_turns(game);
    game.press(keys);
    game.await_text(sign);
    game.job().close_window();
    CHECK(game.await_exit() == 0);
    CHECK(member(home.saved_run(), "turn") == "2");
}

TEST_CASE("A closed window ends the line modes too") {
    const std::string mode = GENERATE("--plain", "--json", "--narrate");
    CAPTURE(mode);
    const Home home;
    Game game(home, {.options = {{"--new", "--seed", "7", mode}}, .ignores_hangup = true});
    game.press("wait\n");
    game.await("the line to be taken", [&] { return !game.lines().empty(); });
    game.job().close_window();
    CHECK(game.await_exit() == 0);
    CHECK(member(home.saved_run(), "turn") == "1");
}

TEST_CASE("Ctrl-Z hands the terminal back, and resuming draws everything again") {
    const std::string term = GENERATE(from_range(terminal_types));
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term});
    play_two_turns(game);
    const bool had_mouse = game.screen().reports_mouse();
    for (int turn = 2; turn < 4; ++turn) {
        const std::string before = game.screen().text();
        game.press("\x1a");
        game.await("the stop", [&] { return game.job().is_stopped(); });
        game.check_restored();
        game.screen().feed("\x1b[H\x1b[2J$ fg\r\n");
        game.job().resume();
        game.await_screen(before);
        game.press(VTERM_KEY_UP);
        game.await_turn(turn + 1);
        CHECK(game.screen().marks_pastes());
        CHECK(game.screen().reports_mouse() == had_mouse);
    }
    game.press("qy");
    game.await_exit();
    game.check_restored();
}

TEST_CASE("Ctrl-Z keeps any question open, and a resize meanwhile is noticed") {
    const auto [keys, sign] = GENERATE(from_range(places_to_wait));
    CAPTURE(keys);
    const Home home;
    Game game(home);
    play_two_turns(game);
    game.press(keys);
    game.await_text(sign);
    game.press("\x1a");
    game.await("the stop", [&] { return game.job().is_stopped(); });
    game.check_restored();
    game.resize({100, 30});
    game.job().resume();
    game.await_text(sign);
    game.await("the new last row", [&] { return !game.screen().row(29).empty(); });
}

TEST_CASE("A stopped game that is told to leave saves and leaves") {
    const Home home;
    Game game(home);
    play_two_turns(game);
    game.press("\x1a");
    game.await("the stop", [&] { return game.job().is_stopped(); });
    game.job().signal(SIGTERM);
    game.job().resume();
    CHECK(game.await_exit() == 0);
    game.check_restored();
    CHECK(member(home.saved_run(), "turn") == "2");
}

TEST_CASE("Signals in the midst of saving leave a slot that loads") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const std::size_t saves_first = GENERATE(1U, 4U, 9U);
    CAPTURE(signal, saves_first);
    const Home home;
    Game game(home);
    play_two_turns(game);
    for (int i = 0; i < 200; ++i) game.type_line("save 1");
    game.await("some saves", [&] { return game.lines().size() >= 2 + saves_first; });
    game.job().signal(SIGTSTP);
    game.await("the stop", [&] { return game.job().is_stopped(); });
    game.job().resume();
    game.job().signal(signal);
    CHECK(game.await_exit() == 0);
    CHECK(game.job().has_first_modes());
    const std::string loaded = home.play({"--save-dir", home.path(Home::saves)}, "load 1\n").at(1);
    CHECK(member(loaded, "turn") == "2");
}

TEST_CASE("A hang-up during a load, or after one that failed, harms no save") {
    const Home home;
    {
        Game game(home);
        play_two_turns(game);
        game.type_line("save 1");
        game.press("qy");
        game.await_exit();
    }
    const std::string hash = member(home.saved_run(), "hash");

    SECTION("during") {
        // Each try lets the start get further, and the last one lets it finish.
        for (int round = 0, drawn = 0; drawn == 0; round = round * 2 + 1) {
            Game game(home, {.options = {{"--continue"}}});
            int looks = 0;
            game.await("a moment", [&] { return looks++ >= round || !game.bytes().empty(); });
            drawn = static_cast<int>(game.bytes().size());
            game.job().signal(SIGHUP);
            game.await_exit();
            CHECK(member(home.saved_run(), "hash") == hash);
        }
    }
    SECTION("after") {
        for (const auto& [name, contents] : home.files(Home::saves))
            if (name.find("slot") != std::string::npos) home.write(name, contents.substr(0, contents.size() / 2));
        const auto before = home.files(Home::saves);
        Game game(home, {.options = std::vector<std::string>{}});
        game.await_text("New game");
        game.type_line("load 1");
        game.await("the load", [&] { return !game.lines().empty(); });
        game.job().signal(SIGHUP);
        CHECK(game.await_exit() == 0);
        CHECK(home.files(Home::saves) == before);
    }
}

TEST_CASE("A terminal that cannot show the game gets one message that names the remedy") {
    const std::string term = GENERATE("no-such-terminal", "dumb", "", "\x1b[31m");
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term, .size = {200, 24}});
    CHECK(game.await_exit() != 0);
    CHECK(game.screen().shows("--plain"));
    CHECK(game.bytes().find("--plain") == game.bytes().rfind("--plain"));
    CHECK(game.bytes().find('\x1b') == std::string::npos);
    game.check_restored();
}

TEST_CASE("An error at the start is left on a restored terminal") {
    const Home home;
    Game game(home, {.options = {{"--scenario", home.write("bad.toml", "map = 3\n")}}});
    CHECK(game.await_exit() == 1);
    CHECK(game.screen().shows("bad.toml:1:"));
    game.check_restored();
}

}  // namespace ark::test
