#include "base/lists.hpp"
#include "ui/json_frame.hpp"
#include "ui/output/narration.hpp"
#include "ui/yard.hpp"

// A script's own screen, in each front end.
namespace ark::ui::test {
namespace {

constexpr std::string_view walk_script = R"(
on talk barker
  x = 0
  y = 0
  while true
    screen("A field", 60, 20)
    for row = 0 to 19
      for column = 0 to 59
        draw(column, row, ".")
      next
    next
    draw(58, 19, "FF")
    draw(x, y, "@")
    caption("At " & x & " " & y & ".")
    key = read_input(["left", "right", "up", "down", "q", "я"])
    if key = "right" then x = min(x + 5, 55)
    if key = "down" then y = min(y + 3, 18)
    if key = "q" or key = "я" then say("Pressed " & key & ".")
  wend
endon
)";

constexpr std::string_view paint_script = R"(
on talk barker
  screen("Paint", 5, 2)
  draw(0, 0, "abcde", "red", "blue")
  while read_input(["click"]) = "click"
    say("Cell " & clicked().x & " " & clicked().y & ".")
  wend
endon
)";

TEST_CASE("a board is drawn, and a typed number is the button of that name and never its place in the list") {
    Yard yard{board_script, Mode::plain};
    CHECK(yard.type({"talk", "1"}).text == R"(

                                  Three cups

                                  (X) (2) (3)

                        Lift a cup.
                        [2]  [3]  [enough] That will do

back
)");
    CHECK(yard.shown().legal ==
          std::vector<std::string>{"press 2", "press 3", "press enough", "farewell", "back", "help"});
    CHECK(yard.type("1").says("Choose 2, 3 or enough."));
    CHECK(yard.type("2").shows("(X) (X) (3)"));
    CHECK(yard.type("that will do").says("Lifted: XX3"));
    CHECK(yard.shown().top() == "map");
}

TEST_CASE("a board is played by its keys, by the arrows and by the mouse") {
    Yard yard{board_script, Mode::terminal};
    CHECK(yard.press("down 1").shows("(X) (2) (3)"));
    CHECK(yard.press("1").shows("(X) (2) (3)"));
    CHECK(yard.press("right enter").shows("(X) (2) (X)"));
    CHECK(yard.click(yard.where("(2)") + Point{2, 0}).shows("(X) (X) (X)"));
    CHECK(yard.click(yard.where("will do")).says("Lifted: XXX"));
    CHECK(yard.press("down escape").top() == "map");
}

TEST_CASE("a board is read aloud by its narration, and one without by its rows") {
    Yard board{board_script, Mode::narrate};
    board.type({"talk", "2"});
    CHECK(Narration{}.news(board.loop().frame()) ==
          std::vector<std::string>{"Three cups", "The cups: 1 X 3", "Lift a cup.",
                                   "Type 1, 3 or enough (That will do), or “back” to leave."});
    CHECK(contains(Yard{paint_script, Mode::narrate}.type("talk").page->text, "Row 0: abcde"));
}

TEST_CASE("a program gets a canvas's rows, colours and buttons") {
    Yard yard{paint_script};
    yard.type("talk");
    std::string json;
    append_json(json, yard.loop().frame());
    CHECK(
        json.find(
            R"("canvas":{"rows":["abcde","     "],"colours":[{"x":0,"y":0,"width":5,"colour":"red","background":"blue"}]})") !=
        std::string::npos);
    CHECK(yard.type("click 4 1").says("Cell 4 1."));
    CHECK(!yard.type("click 5 1").ok);
    CHECK(!yard.type("click here").ok);
}

TEST_CASE("where any cell can be clicked, the arrows move a cursor") {
    Yard yard{paint_script, Mode::terminal};
    CHECK(yard.press("down right right down down enter").says("Cell 2 1."));
    CHECK(yard.click(yard.where("de")).says("Cell 3 0."));
}

TEST_CASE("a script's keys come before the game's, and the keys and words for walking are its arrows") {
    Yard keyed{walk_script, Mode::terminal};
    CHECK(keyed.press("down right l 6 j").shows("At 15 3."));
    CHECK(keyed.press("q").says("Pressed q."));

    Yard typed{walk_script, Mode::plain, "de"};
    CHECK(typed.type({"talk", "rechts", "osten", "down, press down then right"}).shows("At 15 6."));
    CHECK(typed.type("я").says("Pressed я."));
    CHECK(typed.view().at() == Point{1, 1});
}

TEST_CASE("the largest canvas fits the usual window whole") {
    Yard yard{walk_script, GENERATE(Mode::terminal, Mode::plain)};
    CHECK(yard.type("talk").shows("@" + std::string(59, '.')));
    CHECK(yard.shown().shows("FF"));
    CHECK(yard.shown().shows("At 0 0."));
}

TEST_CASE("in the narrowest window the picture follows its hero, and all of it can be seen") {
    Yard yard{walk_script, Mode::terminal};
    yard.resize(least_narrow_size);
    CHECK(!yard.press("down").shows("FF"));
    bool has_seen_corner = false;
    for (int page = 0; page < 12; ++page) has_seen_corner = yard.press("page_down").shows("FF") || has_seen_corner;
    CHECK(has_seen_corner);
    for (int step = 0; step < 11; ++step) {
        CHECK(yard.press("right down").shows("@"));
        CHECK(yard.shown().shows("At "));
        CHECK(yard.shown().cells.cuts() == 0);
    }
}

}  // namespace
}  // namespace ark::ui::test
