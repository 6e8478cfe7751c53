#pragma once

#include "base/strings.hpp"
#include "support/catch.hpp"
#include "ui/desk.hpp"

// A yard with one script, for tests of what the player sees of scripts.
namespace ark::ui::test {

// The hero starts at 1 1, with a gold coin and a mat at 3 1, a barker to the south, and stairs at the far end.
inline std::vector<PackSource::File> pack_with_script(std::string_view script) {
    return {{"pack.toml", "id = 'yard'\nversion = '1'\ncampaign = 'yard'\n"},
            {"yard.toml", R"(
[campaign.yard]
start = "yard"
classes = ["fighter", "mage"]
keeps_places = true

[place.yard]
map = """
###########
#@.m.....>#
#b........#
###########
"""
legend.b = { monster = "barker", state = "wander" }
legend.m = { spot = "mat", item = "gold" }

[spot.mat]
hidden = true

[monster.barker]
glyph = "b"
health = 10
side = "neutral"
traits = ["rooted"]
)"},
            {"locales/en/text.toml", R"(
campaign.yard.name = "The Yard"
place.yard.name = "The Yard"
monster.barker.name = "barker"
yard.won = "{hero} wins {n, plural, one {# ticket} other {# tickets}} from {who_the}."
)"},
            {"yard.ark", std::string{script}}};
}

struct Yard : Desk {
    explicit Yard(std::string_view script, Mode mode = Mode::json, std::string language = "en")
        : Desk(mode, std::move(language), {.hints = false}) {
        with_pack(pack_with_script(script)).at_title().type({"new", "start"});
    }

    // Where the text begins on the screen. The row must be in ASCII up to there.
    Point where(std::string_view text) const {
        for (int y = 0; y < shown().cells.size().height; ++y) {
            std::string row;
            for (const Cell& cell : shown().cells.row(y))
                row += cell.glyph < 0x80 ? static_cast<char>(cell.glyph) : '?';
            if (const std::size_t x = row.find(text); x != std::string::npos) return {static_cast<int>(x), y};
        }
        FAIL("not on the screen: " << text << '\n' << shown().text);
        return {};
    }
};

inline constexpr std::string_view riddle_script = R"(
on talk barker
  word = ask("What follows you?")
  say("You said <{word}>.", {"word": word})
endon
)";

inline constexpr std::string_view board_script = R"ark(
on talk barker
  marks = ["1", "2", "3"]
  while true
    screen("Three cups", 11, 1)
    for i = 0 to 2
      draw(4 * i, 0, "(" & marks[i] & ")", "amber")
      if marks[i] <> "X" then button(marks[i], marks[i], 4 * i, 0, 3, 1)
    next
    caption("Lift a cup.")
    narrate("The cups: " & join(marks, " "))
    button("enough", "That will do")
    pressed = read_input()
    if pressed = "enough" then break
    marks[number(pressed) - 1] = "X"
  wend
  say("Lifted: " & join(marks, ""))
endon
)ark";

}  // namespace ark::ui::test
