#include "saves/save_folder.hpp"

// The player's records, and the ranks that they open.
namespace ark::test {
namespace {

// The college is one corridor, which is won by walking east and lost by waiting.
const Library& short_library() {
    static const Library library = [] {
        Library made = builtin_library();
        Content& content = made.content;
        Problems problems;
        PlaceDef& start = content.places.rows[content[content.tuning.campaign].start.index];
        const std::string map = "map = 'g@>'\nlegend.g = { monster = 'goblin', state = 'chase' }";
        start = {.key = start.key, .sketch = parse_scenario(content, map, "short", problems).value().sketch};
        ++content.fingerprint;
        return made;
    }();
    return library;
}

// Each run has a seed of its own, so that none scouts another.
struct Climber {
    SaveFolder folder{short_library()};
    saves::Store store = folder.store();
    std::uint32_t seed = 0;

    saves::SavedRun begin(int rank, std::optional<ComplicationId> twist = {}, std::optional<run::Label> label = {}) {
        Setup setup = setup_of(++seed, folder.content());
        setup.rank = rank;
        setup.twist = twist;
        run::Run run{folder.content(), setup};
        if (label) run.add_label(*label);
        return store.begin(std::move(run)).saved;
    }

    static void win(saves::SavedRun saved) {
        saved.run().play({hero_actor(0), action::Step{Direction::east}});
        saved.run().play({hero_actor(0), action::Descend{}});
        REQUIRE(saved.run().view().has_won());
        REQUIRE(code_of(finish(saved)) == "none");
    }

    static void lose(saves::SavedRun saved) {
        for (int i = 0; i < 2000 && !saved.run().has_ended(); ++i) saved.run().play({hero_actor(0), action::Wait{}});
        REQUIRE(code_of(finish(saved)) == "none");
    }

    run::Records records() { return store.records("college"); }
};

TEST_CASE("a rank opens only by a win at the one below, and a run beyond it is practice") {
    Climber player;
    Climber::win(player.begin(1));
    Climber::lose(player.begin(0));
    CHECK(player.records().open_rank() == 0);
    Climber::win(player.begin(0));
    CHECK(player.records().open_rank() == 1);
    Climber::win(player.begin(0));
    Climber::win(player.begin(2));
    CHECK(player.records().open_rank() == 1);
    Climber::win(player.begin(1));
    Climber::win(player.begin(0));
    CHECK(player.records().open_rank() == 2);
    CHECK(hall_lists(player.store) == Names{"practice", "fair", "fair", "fair", "practice", "fair", "fair"});
}

TEST_CASE("a twist counts only in the daily run, and the twists take turns by the day") {
    Climber player;
    const CampaignDef& college = player.folder.content()[core().tuning.campaign];
    std::vector<ComplicationId> met;
    for (std::size_t day = 0; day < college.twists.size(); ++day) {
        const auto midnight = static_cast<std::int64_t>(20'000 + day) * 86'400;
        add_once(met, run::daily_twist(college, {midnight}).value());
        CHECK(run::daily_twist(college, {midnight + 86'399, 7200}) == met.back());
    }
    CHECK(met.size() == college.twists.size());

    Climber::win(player.begin(0, met[0]));
    CHECK(player.records().overall.runs == 0);
    Climber::win(player.begin(0, met[1], run::Label::daily));
    CHECK(player.records().feats.twists == Names{core()[met[1]].key});
}

TEST_CASE("the records count runs, wins and streaks, in all and by class") {
    Climber player;
    for (const bool wins : {true, true, false, true}) (wins ? Climber::win : Climber::lose)(player.begin(0));
    const run::Records records = player.records();
    const run::Results& all = records.overall;
    CHECK(std::vector{all.runs, all.wins, all.streak, all.best_streak} == std::vector{4, 3, 1, 2});
    CHECK(all.best_score == player.store.hall().entries.front().summary.score);
    const run::Results loser = records.of_class(core()[setup_of(3).heroes.front().class_].key);
    CHECK(std::vector{loser.runs, loser.wins} == std::vector{1, 0});
    CHECK(records.feats.conducts.size() == core()[core().tuning.campaign].conducts.size());
    CHECK(player.store.records("another").overall.runs == 0);
}

TEST_CASE("a records file that is lost, damaged or out of date loses nothing") {
    Climber player;
    const std::string file = player.folder.path("records.json");
    Climber::win(player.begin(0));
    const std::string earlier = file_text(file);
    Climber::lose(player.begin(1));
    Climber::win(player.begin(1));
    const run::Records whole = player.records();
    const std::string text = file_text(file);

    for (const std::string& damaged :
         {std::string{}, earlier, text.substr(0, text.size() / 2), replaced(text, "\"wins\":2", "\"wins\":9")}) {
        REQUIRE(damaged != text);
        write_file(file, damaged);
        CHECK((player.folder.store().records("college") == whole));
        CHECK(file_text(file) == text);
    }
    std::filesystem::remove(file);
    CHECK((player.folder.store().records("college") == whole));
}

TEST_CASE("what has been won changes nothing in the next game") {
    Climber veteran;
    Climber::win(veteran.begin(0));
    Climber::win(veteran.begin(1));
    Climber novice;
    novice.seed = veteran.seed;
    CHECK(veteran.begin(2).run().hash() == novice.begin(2).run().hash());
}

TEST_CASE("a rank and a twist last through a save, a lost snapshot and a replay") {
    const SaveFolder folder;
    std::uint64_t hash = 0;
    {
        saves::Store store = folder.store();
        Setup setup = setup_of(1);
        setup.rank = 7;
        setup.twist = core()[setup.campaign].twists.front();
        saves::SavedRun saved = store.begin({folder.content(), setup}).saved;
        play_shown(saved, 20);
        REQUIRE(code_of(saved.leave()) == "none");
        hash = saved.run().hash();
    }
    if (GENERATE(false, true))
        for (const std::string& snapshot : folder.snapshots()) std::filesystem::remove(snapshot);
    saves::Store store = folder.store();
    saves::SavedRun saved = must(store.open(first_run)).saved;
    CHECK(saved.run().hash() == hash);
    CHECK(saved.run().view().rank() == 7);
    CHECK(saved.run().view().complications().size() == 8);
    CHECK(saved.run().labels().has(run::Label::practice));
    CHECK(must(store.replay(saved)).hash() == hash);
    CHECK(code_of(verify_with(core(), saved.run().recording())) == "none");
    CHECK(code_of(verify_with(core(), replaced(saved.run().recording(), "rank 7", "rank 6"))) != "none");
    CHECK(code_of(verify_with(core(), replaced(saved.run().recording(), "rank 7", "rank 11"))) == "unknown_key");
}

}  // namespace
}  // namespace ark::test
