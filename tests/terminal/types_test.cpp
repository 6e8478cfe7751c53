#include <filesystem>

#include "terminal/game.hpp"
#include "terminal/screen/charset.hpp"
#include "terminal/screen/colour_codes.hpp"

// Terminals and locales that differ from the usual ones.
namespace ark::test {
namespace {

// All that tells a cell from another with the same character. The emulator knows nothing of dim.
std::array<int, 5> looks_at(const Emulator& screen, Point at) {
    const VTermScreenCell cell = screen.cell(at);
    const auto number = [](const VTermColor& colour) {
        return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : -1;
    };
    return {number(cell.fg), number(cell.bg), static_cast<int>(cell.attrs.bold), static_cast<int>(cell.attrs.underline),
            static_cast<int>(cell.attrs.reverse)};
}

bool has_box_lines(const Launch& launch) {
    const Home home;
    Game game(home, launch);
    game.await_turn(0);
    return game.screen().shows("│");
}

std::string in_charset(const std::string& codeset, std::u32string_view text) {
    terminal::Charset charset(codeset);
    std::string bytes;
    for (const char32_t code : text) charset.append(bytes, code);
    return bytes;
}

}  // namespace

TEST_CASE("Where attributes clash with colour, memory, wares and the selection still stand out") {
    const std::string term = GENERATE("linux", "putty", "putty-256color");
    const std::string theme = GENERATE("dark", "light", "colour_blind");
    CAPTURE(term, theme);
    const Home home;
    home.write(Home::settings, "glyphs = 'ascii'\nauto_pickup = false\ntheme = '" + theme + "'\n");
    const std::string corridor = home.write("corridor.toml", R"(map = """
#########################
#@..................tw..#
#########################
"""
legend.t = { item = "torch" }
legend.w = { item = "torch", for_sale = true }
)");
    Game game(home, {.options = {{"--scenario", corridor}}, .term = term});
    game.await_turn(0);
    game.press(std::string(17, 'l'));
    const Point hero = game.await_turn(17);
    const auto looks = [&](int across) { return looks_at(game.screen(), hero + Point{across, 0}); };
    CHECK(looks(2) != looks(3));
    for (int seen = -8; seen < 0; ++seen) CHECK(looks(seen) != looks(-12));
    for (const int across : {-12, 2, 3}) CHECK(game.screen().is_legible(hero + Point{across, 0}));

    game.press("\x1b");
    const Point selected = game.await_text("Back to the game");
    CHECK(looks_at(game.screen(), selected) != looks_at(game.screen(), game.await_text("Settings")));
}

TEST_CASE("Only the Linux console and real VT terminals go without symbols") {
    for (const char* term : {"vte", "vte-256color", "putty"}) CHECK(has_box_lines({.term = term}));
    for (const char* term : {"vt100", "vt220", "linux", "screen.linux"}) CHECK_FALSE(has_box_lines({.term = term}));
}

TEST_CASE("Terminals that follow xterm need no terminfo of their own") {
    const Home home;
    Game game(home, {.term = GENERATE("xterm-kitty", "xterm-ghostty", "ghostty", "foot-unheard-of", "new-256color")});
    game.await_turn(0);
    CHECK(game.bytes().find("38;5;") != std::string::npos);
    game.press("\x03");
    game.await_exit();
    game.check_restored();
}

TEST_CASE("The locale's codeset decides on symbols, and its name only if it is not installed") {
    const Home home;
    std::filesystem::create_directory_symlink("/usr/lib/locale/C.utf8", home.path("en_IN"));
    if (std::filesystem::exists(home.path("en_IN")))
        CHECK(has_box_lines({.environment = {"LOCPATH=" + home.path(""), "LANG=en_IN"}}));
    for (const char* locale : {"LANG=xx_YY.utf8@euro", "LC_CTYPE=UTF-8"})
        CHECK(has_box_lines({.environment = {locale}}));
    for (const char* locale : {"LANG=xx_YY", "LANG=utf_YY.KOI8-R", "LANG=POSIX"})
        CHECK_FALSE(has_box_lines({.environment = {locale}}));
}

TEST_CASE("An older character set is written and read") {
    const Home home;
    Game game(home, {.options = {{"--scenario", home.write("room.toml", "map = '@.'"), "--lang", "bg"}},
                     .environment = {"LANG=xx_YY.CP1251"}});
    game.await("the word for health",
               [&] { return game.bytes().find("\xc7\xe4\xf0\xe0\xe2\xe5") != std::string::npos; });
    game.press(":\xe8\xe7\xf2\xee\xea\r");
    game.await("the line", [&] { return !game.lines().empty(); });
    CHECK(game.lines().front() == "изток");

    CHECK(in_charset("ISO-8859-1", U"ü…“龍e\u0301") == "\xfc.\"?e");
    CHECK(in_charset("KOI8-R", U"Üñß") == "Uns");
    CHECK(in_charset("no such set", U"ü") == "ü");
}

TEST_CASE("Where ambiguous characters are drawn wide, every row stays in its place") {
    const auto [ambiguous, answers] = GENERATE(table<AmbiguousWidth, bool>({
        {AmbiguousWidth::wide, true},
        {AmbiguousWidth::wide, false},
        {AmbiguousWidth::narrow, false},
    }));
    CAPTURE(ambiguous, answers);
    std::string name;
    for (int i = 0; i < 12; ++i) name += "éa";
    const Home home;
    Game game(home, {.options = {{"--scenario", home.write("room.toml", "map = '@.'"), "--name", name}},
                     .environment = {"LANG=ja_JP.UTF-8"},
                     .ambiguous = ambiguous,
                     .answers_questions = answers});
    game.await("the question", [&] { return game.bytes().find("\x1b[6n") != std::string::npos; });
    game.press(".");
    game.await_turn(1);
    const std::string letter = ambiguous == AmbiguousWidth::wide ? "口a" : "é a";
    CHECK(game.screen().find(letter + letter + letter) == Point{54, 0});
    CHECK(game.screen().find("fighter") == Point{73, 0});
    for (int y = 0; y < 12; ++y) CHECK(game.screen().cell({52, y}).chars[0] == '|');
}

TEST_CASE("An East Asian terminal that draws them narrow keeps its symbols") {
    CHECK(has_box_lines({.environment = {"LANG=zh_CN.UTF-8"}}));
}

TEST_CASE("24-bit colour is used where the terminal claims it, or the player asks for it") {
    const auto [term, environment, settings, is_used] =
        GENERATE(table<std::string, std::vector<std::string>, std::string, bool>({
            {"xterm-256color", {"COLORTERM=truecolor"}, "", true},
            {"xterm", {"COLORTERM=24bit"}, "", true},
            {"xterm-256color", {"COLORTERM=rxvt"}, "", false},
            {"xterm-256color", {"COLORTERM=truecolor", "NO_COLOR=1"}, "", false},
            {"screen-256color", {"COLORTERM=truecolor", "STY=1.pts"}, "", false},
            {"vt100", {"COLORTERM=truecolor"}, "", false},
            {"xterm-direct", {}, "", true},
            {"xterm-256color", {"COLORTERM=truecolor"}, "true_colour = 'off'", false},
            {"xterm-256color", {}, "true_colour = 'on'", true},
        }));
    CAPTURE(term, environment, settings);
    const Home home;
    home.write(Home::settings, settings);
    Game game(home, {.term = term, .environment = environment});
    const Point floor = game.await_turn(0) + Point{1, 0};
    const VTermScreenCell cell = game.screen().cell(floor);
    CHECK((VTERM_COLOR_IS_RGB(&cell.bg) && !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) == is_used);
    CHECK(game.screen().is_legible(floor));
}

TEST_CASE("Codes for colours and attributes are joined where they can be") {
    const auto joined = [](std::initializer_list<std::string_view> codes) {
        std::string out = "\x1b[1m";
        for (const std::string_view code : codes) terminal::append_rendition(out, 4, code);
        return out.substr(4);
    };
    CHECK(joined({"\x1b(B\x1b[m", "\x1b[1m", "\x1b[38;5;9m", "\x1b[48;2;1;2;3m"}) ==
          "\x1b(B\x1b[0;1;38;5;9;48;2;1;2;3m");
    CHECK(joined({"\x1b[m\x0f", "\x1b[31m", "\x1bG4"}) == "\x1b[m\x0f\x1b[31m\x1bG4");
}

}  // namespace ark::test
