#include "bots/player.hpp"
#include "saves/save_folder.hpp"

// The save folder that release 1 wrote, in today's game.
namespace ark::test {
namespace {

TEST_CASE("a win from release 1 is in the records, and opens rank 1") {
    const SaveFolder folder;
    copy_folder(checkout + "/saves/release-1/saves", folder.path());
    const run::Records records = folder.store().records("college");
    CHECK(records.overall.runs == 2);
    CHECK(records.open_rank() == 1);
}

TEST_CASE("a run from release 1 plays on through today's levels to a win") {
    const SaveFolder folder{hardy_library()};
    copy_folder(checkout + "/saves/release-1/saves", folder.path());
    saves::Store store = folder.store();
    saves::Opened opened = must(store.open(run::RunId{GENERATE(3U, 4U, 6U)}));
    run::Run& run = opened.saved.run();
    REQUIRE(run.content().fingerprint == hardy_core().fingerprint);

    const auto bot = bots::make_player(bots::Bot::tactician, 0);
    for (int i = 0; i < 30'000 && !run.has_ended(); ++i)
        run.play({hero_actor(0), bot->choose(run.view(), run.events())});
    INFO(run.content()[run.view().place()].key << ", turn " << run.view().turn());
    REQUIRE(run.view().has_won());
    CHECK(run.view().conducts().empty());
    REQUIRE(code_of(finish(opened.saved)) == "none");
    CHECK(store.records("college").overall.wins == 2);
}

}  // namespace
}  // namespace ark::test
