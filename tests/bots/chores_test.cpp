#include "autoplay/auto_action.hpp"
#include "support/arena.hpp"

namespace ark::test {
namespace {

TEST_CASE("resting does not begin on a marked cell") {
    Arena arena{Arena::corridor(".@.c"), "[legend.c]\nterrain = 'oil_cask'", {.class_key = "mage"}};
    arena.play("cast bolt fire 4 1");
    REQUIRE_FALSE(arena.view().threats().empty());
    CHECK(autoplay::AutoAction::rest(arena.view()).next(arena.view(), {}) ==
          autoplay::Next{autoplay::Stop::threatened});
}

TEST_CASE("fight passes over a foe that cannot be hurt or follow, unless there is no other") {
    const std::string legend = "[legend.c]\nmonster = 'stone_chorister'\nstate = 'chase'";
    const Arena both{Arena::corridor("c@...z"), legend};
    CHECK(autoplay::fight(both.view()) == autoplay::Next{Action{action::Step{Direction::east}}});
    const Arena alone{Arena::corridor("c@...."), legend};
    CHECK(autoplay::fight(alone.view()) == autoplay::Next{Action{action::Step{Direction::west}}});
}

TEST_CASE("travel reaches a light across dark ground that has not been seen") {
    Arena arena{Arena::corridor("@,,,,,o"),
                "legend.',' = { dark = true }\nlegend.o = { terrain = 'offer_pedestal', dark = true }"};
    const Point light{7, 1};
    REQUIRE(arena.view().known()[light]);
    REQUIRE(autoplay::route(arena.view(), light).empty());
    auto travel = autoplay::AutoAction::travel(arena.view(), light);
    for (int step = 0; step < 6; ++step) {
        const autoplay::Next next = travel.next(arena.view(), arena.events);
        REQUIRE(std::holds_alternative<Action>(next));
        REQUIRE(arena.attempt(std::get<Action>(next)).accepted());
    }
    CHECK(arena.hero().at == light);
}

}  // namespace
}  // namespace ark::test
