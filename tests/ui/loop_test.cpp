#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"

// The loop as a front end sees it.
namespace ark::ui::test {

TEST_CASE("an idle game has no deadline") {
    Desk desk(GENERATE(Mode::terminal, Mode::plain, Mode::json, Mode::narrate));
    CHECK(!desk.at_title().loop().deadline());
    desk.in_new_run(1).type("wait");
    CHECK(!desk.loop().deadline());
}

TEST_CASE("storing waits for a second without input, however the time is reported") {
    Desk desk(Mode::terminal, "en", {.animation = false});
    desk.in_corridor("@....>").stored.reset();
    desk.session().preferences.note_hint_seen("foe");
    desk.hurry({Key{U'i'}, input::Timeout{Duration{600}}});
    CHECK(desk.loop().deadline() == Duration{400});
    desk.hurry({Key{0, Special::down}, input::Timeout{Duration{999}}});
    CHECK(!desk.stored);
    desk.hurry({input::Timeout{Duration{1}}});
    CHECK(contains(desk.stored.value().hints_seen, "foe"));
    CHECK(!desk.loop().deadline());
}

TEST_CASE("the prompt is a result of feeding, and a replay stands still under it") {
    Desk desk(Mode::terminal, "en", {.hints = false});
    Loop& loop = desk.in_corridor("@....>").loop();
    CHECK(!loop.feed(Key{U'.'}).prompt);
    CHECK(loop.feed(Key{U':'}).prompt == "");
    CHECK(contains(loop.completions("invent"), "inventory"));
    CHECK(!loop.feed(input::PromptCancelled{}).prompt);

    desk.type({"travel stairs", "descend"});
    desk.hurry({input::Line{"watch"}});
    REQUIRE(loop.deadline());
    loop.feed(Key{U':'});
    CHECK(!loop.deadline());
    loop.feed(input::PromptCancelled{});
    CHECK(loop.deadline());
}

TEST_CASE("a timeout gives a frame only where there are timers, and nothing does after the end") {
    const Mode mode = GENERATE(Mode::terminal, Mode::json);
    Desk desk(mode);
    Loop& loop = desk.in_corridor("@.>").loop();
    CHECK(loop.feed(input::Timeout{}).has_frame == (mode == Mode::terminal));
    CHECK(!loop.feed(input::End{}).has_frame);
    CHECK(!loop.feed(input::Line{"east"}).has_frame);
    CHECK(desk.view().turn() == 0);
}

TEST_CASE("any set of capabilities plays the same game") {
    constexpr std::array all{&Capabilities::keys,      &Capabilities::timers,  &Capabilities::selection,
                             &Capabilities::cells,     &Capabilities::styles,  &Capabilities::repaints,
                             &Capabilities::narration, &Capabilities::brevity, &Capabilities::guidance};
    const auto play = [](Capabilities can) {
        Desk desk(FrontEnd{can});
        desk.in_corridor("g.....@..t.....>", std::string{sleeping_goblin} + "[legend.t]\nitem = 'axe'\n");
        for (const std::string_view line : {"inventory", "item a", "back", "back", "help", "next", "back", "examine",
                                            "back", "settings", "back", "east", "east", "east", "travel stairs"}) {
            CAPTURE(line);
            CHECK(desk.type(line).ok);
            CHECK(desk.shown().cells.cuts() == 0);
        }
        return desk.shown().hash;
    };
    const std::optional<std::uint64_t> expected = play({});
    for (std::size_t index = 0; index < all.size(); ++index) {
        CAPTURE(index);
        Capabilities only;
        only.*all[index] = true;
        CHECK(play(only) == expected);
        Capabilities flipped = capabilities_of(Mode::terminal);
        flipped.*all[index] = !(flipped.*all[index]);
        CHECK(play(flipped) == expected);
    }
}

TEST_CASE("each capability brings its own part of the terminal's behaviour") {
    Desk selecting(FrontEnd{{.selection = true}});
    const Choice first = selecting.in_corridor("@.>").type("settings").page.value().choices.front();
    CHECK(!first.detail.empty());
    CHECK(first.key == 0);
    CHECK(selecting.type("quit").screens.empty());

    Desk guided(FrontEnd{{.guidance = true}});
    CHECK(guided.in_corridor("@.>").shown().says("Tip:"));
    CHECK(guided.type("quit").top() == "confirm");

    Desk timed(FrontEnd{{.timers = true}});
    timed.in_corridor("@.......>").hurry({input::Line{"travel stairs"}});
    CHECK(timed.view().turn() == 1);
}

}  // namespace ark::ui::test
