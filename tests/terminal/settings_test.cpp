#include "terminal/game.hpp"

namespace ark::test {

TEST_CASE("Settings and keys apply at once, and are there at the next start") {
    const Home home;
    for (const bool is_first : {true, false}) {
        Game game(home);
        const Point start = game.await_turn(0);
        if (is_first) {
            game.type_line("set glyphs ascii");
            for (const char* line : {"settings", "keys", "bind X north", "back", "back"}) game.type_line(line);
            game.type_line("set language de");
        }
        game.await_text("Rüstung");
        game.press("X");
        CHECK(game.await_turn(1) == start + Point{0, -1});
        CHECK_FALSE(game.screen().shows("│"));
    }
    CHECK(home.read(Home::settings).find("ascii") != std::string::npos);
}

TEST_CASE("The language comes from the option, else the setting, else the environment") {
    const Home home;
    const std::string room = home.write("room.toml", "map = '@.'");
    Launch launch{.options = {{"--scenario", room}}, .environment = {"LANG=bg_BG.UTF-8"}};
    Game(home, launch).await_text("Здраве");
    home.write(Home::settings, "language = \"es\"\n");
    Game(home, launch).await_text("Maná");
    launch.options = {{"--scenario", room, "--lang", "de"}};
    Game(home, launch).await_text("Rüstung");
}

TEST_CASE("Settings are found under XDG_CONFIG_HOME, as Windows would save them") {
    const Home home;
    home.write("elsewhere/arkanum/settings.toml", "\ufeff# mine\r\n\r\nlanguage = \"de\"\r\n");
    Game(home, {.environment = {"XDG_CONFIG_HOME=" + home.path("elsewhere")}}).await_text("Rüstung");
}

TEST_CASE("A broken settings file is reported with its line, and never overwritten") {
    const std::string fault = GENERATE("theme = ", "theme = \"plaid\"", "mouse = 3", "colour = true");
    CAPTURE(fault);
    const std::string broken = "# mine\nhints = true\n" + fault + '\n';
    const Home home;
    home.write(Home::settings, broken);
    Game game(home, {.size = {200, 24}});
    game.await_text("settings.toml:3:");
    game.type_line("set theme light");
    game.press(".");
    game.await_turn(1);
    game.press("qy");
    CHECK(game.await_exit() == 0);
    CHECK(home.read(Home::settings) == broken);
}

}  // namespace ark::test
