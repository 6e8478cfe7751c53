#include "terminal/game.hpp"

namespace ark::test {

TEST_CASE("The prompt takes a line, and remembers it") {
    const std::string term = GENERATE(from_range(terminal_types));
    CAPTURE(term);
    const Home home;
    Game game(home, {.term = term});
    const Point start = game.await_turn(0);
    game.type_line("go east");
    game.type_line("north");
    CHECK(game.await_turn(2) == start + Point{1, -1});

    game.press(":wes");
    for (const auto& [key, line] : std::vector<std::pair<VTermKey, std::string>>{{VTERM_KEY_UP, "north"},
                                                                                 {VTERM_KEY_UP, "go east"},
                                                                                 {VTERM_KEY_DOWN, "north"},
                                                                                 {VTERM_KEY_DOWN, "wes"},
                                                                                 {VTERM_KEY_UP, "north"}}) {
        game.press(key);
        game.await_prompt(line);
    }
    game.press("\r");
    CHECK(game.await_turn(3) == start + Point{1, -2});
}

TEST_CASE("Tab completes a word, and goes round several") {
    const Home home;
    Game game(home);
    game.await_turn(0);
    game.press(":inve\t");
    game.await_prompt("inventory");
    game.press("\x15nor\t");
    game.await_prompt("north");
    game.await("the candidates", [&] { return game.screen().row(22).find("northwest") != std::string::npos; });
    game.press(VTERM_KEY_TAB, VTERM_MOD_SHIFT);
    game.await_prompt("northwest");
    game.press("\t");
    game.await_prompt("north");
}

TEST_CASE("The prompt edits by whole characters, and the cursor follows") {
    const Home home;
    Game game(home);
    game.await_turn(0);
    const auto await_line = [&](std::string_view line, int column) {
        game.await_prompt(line);
        game.await("the cursor", [&] { return game.screen().cursor() == Point{column, 23}; });
    };
    game.press(":я龍e\u0301z");
    await_line("я龍e\u0301z", 6);
    game.press("\x1b[D\x7f");
    await_line("я龍z", 4);
    game.press("\x01\x1b[3~");
    await_line("龍z", 1);
    game.press("\x05 two words\x17");
    await_line("龍z two", 9);
    game.press(std::string(200, 'a') + "end");
    game.await("the line to scroll", [&] { return game.screen().row(23).ends_with("aend"); });
}

TEST_CASE("Escape gives the prompt up, and pasted lines wait for Enter") {
    const Home home;
    Game game(home);
    game.await_turn(0);
    const std::string before = game.screen().text();
    game.press(":" + game.screen().paste("east\r"));
    game.await_prompt("east");
    game.press("\x1b");
    game.await_screen(before);
    game.press(":" + game.screen().paste("wait\n") + "\r");
    game.await_turn(1);
    game.press("\x03");
    game.await_exit();
    CHECK(game.lines() == std::vector<std::string>{"wait"});
}

}  // namespace ark::test
