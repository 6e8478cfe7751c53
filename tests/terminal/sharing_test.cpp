#include "terminal/game.hpp"

namespace ark::test {

TEST_CASE("a link is printed as one line outside the game's screen, and a pasted one opens") {
    const Home home;
    Game game(home);
    game.await_turn(0);
    game.type_line("wait");
    game.await_turn(1);
    game.type_line("share run");
    game.await_text("Copy the link above");
    game.check_restored();
    const std::size_t start = game.bytes().find("http://127.0.0.1:8080/#run=");
    const std::string link = game.bytes().substr(start, game.bytes().find('\r', start) - start);

    // What is typed before Enter is no move.
    game.press("hh\r");
    game.await_turn(1);
    game.press(game.screen().paste(link));
    game.await_text("turn 1/1");
    game.press("\x03");
    game.await_exit();
    game.check_restored();
    CHECK(game.lines() == std::vector<std::string>{"wait", link});
}

}  // namespace ark::test
