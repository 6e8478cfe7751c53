#include <map>

#include "friends.hpp"

// Whatever is chosen on the way into a game, and however late its answer comes, the saves stay.
namespace ark::ui::test {
namespace {

std::map<run::RunId, std::string> saved_recordings(Player& player) {
    player.desk.at_title();
    saves::Store& store = player.desk.session().saves.store();
    std::map<run::RunId, std::string> recordings;
    for (const saves::RunEntry& entry : store.runs()) {
        run::Result<saves::Opened> opened = store.open(entry.id);
        REQUIRE(opened);
        recordings[entry.id] = opened->saved.run().recording();
    }
    return recordings;
}

}  // namespace

TEST_CASE("watch, continue and new replace no save, in any order, doubled or delayed") {
    const int times = GENERATE(1, 2);
    const bool is_delayed = GENERATE(false, true);
    // Or each choice lands on whatever screen the last has led to.
    const bool returns_to_title = GENERATE(false, true);

    Pair pair;
    pair.start();
    Player& player = pair.guest;
    player.type({"wait"});
    player.desk.at_title().in_new_run(5).type({"wait", "wait"});
    player.delay = std::chrono::milliseconds{is_delayed ? 900 : 0};

    std::vector<std::vector<std::string>> choices{{"continue"},
                                                  {"new", "start"},
                                                  {"together", "continue", "host"},
                                                  {"together", "watch " + pair.host.room().watch_link()}};
    int watched = 0;
    auto before = saved_recordings(player);
    REQUIRE(before.size() == 2);
    do {
        for (const std::vector<std::string>& lines : choices) {
            if (returns_to_title) player.desk.at_title();
            for (const std::string& line : lines)
                for (int i = 0; i < times; ++i) player.desk.type(line);
            pair.internet.pass(std::chrono::seconds{1});
        }
        pair.internet.pass(std::chrono::seconds{5});
        if (player.desk.session().room && player.room().watches() && player.desk.session().view()) ++watched;

        auto after = saved_recordings(player);
        for (const auto& [id, recording] : before) {
            INFO(choices[0].back() << ", " << choices[1].back() << ", " << choices[2].back());
            REQUIRE(after.contains(id));
            CHECK(after[id].starts_with(recording));
        }
        // Only `new` begins a run.
        CHECK(after.size() <= before.size() + 1);
        for (const auto& [id, recording] : after)
            if (!before.contains(id)) player.desk.session().saves.store().abandon(id);
    } while (std::ranges::next_permutation(choices).found);
    CHECK(watched >= 6);
}

}  // namespace ark::ui::test
