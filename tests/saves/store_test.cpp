#include "run/replay.hpp"
#include "saves/save_folder.hpp"

namespace ark::test {

namespace {

std::vector<run::RunId> listed(saves::Store& store) {
    std::vector<run::RunId> ids;
    for (const saves::RunEntry& entry : store.runs()) ids.push_back(entry.id);
    return ids;
}

TEST_CASE("a new run destroys no other, and the last one played is the newest") {
    const SaveFolder folder;
    saves::Store store = folder.store(GENERATE(Saving::to_disk, Saving::to_memory));
    CHECK(!store.newest());
    for (const std::uint32_t seed : {7U, 8U}) {
        saves::SavedRun saved = store.begin(new_run(seed)).saved;
        ramble(saved.run(), 3);
        REQUIRE(code_of(saved.leave()) == "none");
    }
    CHECK(listed(store) == std::vector{second_run, first_run});
    CHECK(must(store.open(first_run)).saved.run().view().seed() == 7);
    CHECK(store.newest() == first_run);
    CHECK(code_of(store.abandon(first_run)) == "none");
    CHECK(listed(store) == std::vector{second_run});
    // A backup of a deleted run must find its folder free.
    CHECK(code_of(store.abandon(second_run)) == "none");
    CHECK(store.begin(new_run(9)).saved.id() == run::RunId{3});
}

TEST_CASE("a run in use cannot be opened or abandoned until it is let go, but memory saves can read it") {
    const SaveFolder folder;
    saves::Store first = folder.store();
    saves::Store second = folder.store();
    {
        saves::SavedRun saved = first.begin(new_run(1)).saved;
        play_shown(saved, 3);
        CHECK(code_of(second.open(first_run)) == "in_use");
        CHECK(code_of(second.abandon(first_run)) == "in_use");
        CHECK(second.runs().at(0).in_use);
        CHECK(second.begin(new_run(2)).saved.id() == second_run);

        saves::Store reader = folder.store(Saving::over_disk);
        saves::SavedRun copy = must(reader.open(first_run)).saved;
        CHECK(copy.run().checkpoint() == saved.run().checkpoint());
        play_shown(saved, 3);
        CHECK(code_of(copy.leave()) == "none");
    }
    CHECK(must(second.open(first_run)).saved.run().commands() == 6);
}

TEST_CASE("a snapshot follows the first frame and a new level, and is wanted after any command") {
    const SaveFolder folder(hardy_library());
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(1, hardy_core())).saved;
    REQUIRE(code_of(saved.after_frame()) == "none");
    CHECK(!saved.wants_snapshot());
    play_shown(saved, 1);
    CHECK(saved.wants_snapshot());
    while (saved.run().view().depth() == 1) play_shown(saved, 1);
    CHECK(!saved.wants_snapshot());
}

TEST_CASE("going back to a slot is practice, outside the hash, and leaves the run that it came from") {
    const SaveFolder folder;
    saves::Store store = folder.store(GENERATE(Saving::to_disk, Saving::to_memory));
    saves::SavedRun saved = store.begin(new_run(1)).saved;
    ramble(saved.run(), 10);
    const run::Checkpoint in_slot = saved.run().checkpoint();
    CHECK(code_of(store.slot(4)) == "missing");
    CHECK(code_of(store.load_slot(4, &saved)) == "missing");
    REQUIRE(code_of(saved.save_slot(4)) == "none");
    CHECK(must(store.slot(4)).turn == in_slot.turn);

    saved = must(store.load_slot(4, &saved)).saved;
    CHECK(saved.id() == first_run);
    CHECK(!saved.run().labels().has(run::Label::practice));

    ramble(saved.run(), 10);
    const run::Checkpoint ranked = saved.run().checkpoint();
    for (int attempt = 0; attempt < 3; ++attempt) {
        saved = must(store.load_slot(4, &saved)).saved;
        CHECK(saved.run().checkpoint() == in_slot);
        CHECK(saved.run().labels().has(run::Label::practice));
        ramble(saved.run(), 2);
    }
    CHECK(must(verify_with(core(), saved.run().recording())).end == saved.run().checkpoint());
    REQUIRE(code_of(saved.leave()) == "none");
    CHECK(listed(store) == std::vector{saved.id(), first_run});
    const saves::Opened original = must(store.open(first_run));
    CHECK(original.saved.run().checkpoint() == ranked);
    CHECK(!original.saved.run().labels().has(run::Label::practice));
}

TEST_CASE("saving to a slot, leaving and loading it is no going back") {
    const SaveFolder folder;
    saves::Store store = folder.store();
    {
        saves::SavedRun saved = store.begin(new_run(1)).saved;
        ramble(saved.run(), 10);
        REQUIRE(code_of(saved.save_slot(1)) == "none");
        REQUIRE(code_of(saved.record()) == "none");
    }
    const saves::Opened opened = must(store.load_slot(1, nullptr));
    CHECK(opened.saved.id() == first_run);
    CHECK(!opened.saved.run().labels().has(run::Label::practice));
}

TEST_CASE("a read-only store reads the folder and writes only to memory") {
    const SaveFolder folder;
    {
        saves::Store writer = folder.store();
        REQUIRE(code_of(writer.begin(new_run(1)).saved.leave()) == "none");
    }
    const Files before = folder.files();
    saves::Store store = folder.store(Saving::over_disk);
    saves::SavedRun saved = must(store.open(first_run)).saved;
    ramble(saved.run(), 10);
    CHECK(code_of(saved.save_slot(2)) == "none");
    CHECK(code_of(saved.leave()) == "none");
    CHECK(must(store.open(first_run)).saved.run().commands() == 10);
    play_to_the_end(saved);
    CHECK(!store.newest());
    CHECK(store.hall().entries.size() == 1);
    CHECK(folder.files() == before);
}

TEST_CASE("any name makes the round trip, and none reaches a path") {
    const std::string name = GENERATE(as<std::string>{}, "../../x", "a/b\\c:d", ".", "Мира", "\"}#!", "# gap", "日本",
                                      std::string(300, 'n'));
    const SaveFolder folder;
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(run::Run(core(), setup_of(1, core(), name))).saved;
    REQUIRE(code_of(saved.save_slot(1)) == "none");
    play_to_the_end(saved);
    CHECK(store.hall().entries.at(0).summary.name == name);
    CHECK(must(store.replay(first_run)).view().hero().name == name);

    for (const auto& [path, text] : folder.files())
        CHECK((path.starts_with("hall/1/") || path.starts_with("content/") || path == "slot-1.json" ||
               path == "seeds/college-1.played" || path == "finished-campaigns" || path == "last-id" ||
               path == "records.json"));
    CHECK(must(store.load_slot(1, nullptr)).saved.run().view().hero().name == name);
}

TEST_CASE("dates come from the clock, and the daily seed from the UTC date") {
    // Half past eleven at night in Greenwich, and the next day in Sofia.
    const run::Time time{1'798'932'600, 2 * 3600};
    CHECK(run::daily_seed(time) == 20'270'102);
    CHECK(run::date_text(time) == "2027-01-03 01:30");

    const SaveFolder folder;
    saves::Store dated = folder.store(Saving::to_memory, {}, [&] { return time; });
    REQUIRE(code_of(dated.begin(new_run(1)).saved.save_slot(1)) == "none");
    CHECK(must(dated.slot(1)).time == time);
    saves::Store undated = folder.store(Saving::to_memory);
    REQUIRE(code_of(undated.begin(new_run(1)).saved.save_slot(1)) == "none");
    CHECK(!must(undated.slot(1)).time);
}

}  // namespace
}  // namespace ark::test
