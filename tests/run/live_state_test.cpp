#include "run/live_state.hpp"

#include "run/results.hpp"

namespace ark::test {
namespace {

TEST_CASE("a live state plays and hashes as the rules do, also where a loss limit matters") {
    int gone_back = 0;
    // Heroes this frail often lose a third of their health at once, and the ones after them see a long game.
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Content content = seed < 38 ? core() : hardy_core();
        if (seed < 38)
            for (ClassDef& hero_class : content.classes.rows) hero_class.body.health = 12;
        Events expected;
        State state = rules::start(content, setup_of(seed, content), expected);
        run::LiveState live{content, state};
        Events events = expected;
        Rambler rambler{seed};
        for (int played = 0; played < 400 && !state.ending; ++played) {
            const Command command{hero_actor(0), rambler.choose({content, state, hero_actor(0)})};
            State trial = state;
            Events untold;
            if (!rules::play_without_forecast(content, trial, command, untold)) ++gone_back;

            REQUIRE(live.play(command, events).accepted() == rules::play(content, state, command, expected).accepted());
            REQUIRE(events.size() == expected.size());
            REQUIRE((live.state() == state));
            REQUIRE(live.hash() == hash_of(content, state));
        }
    }
    CHECK(gone_back >= 10);
}

}  // namespace
}  // namespace ark::test
