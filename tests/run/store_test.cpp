#include "run/replay.hpp"
#include "run/saving.hpp"

namespace ark::test {

namespace {

std::vector<run::RunId> listed(const run::Store& store) {
    std::vector<run::RunId> ids;
    for (const run::RunEntry& entry : store.runs(core())) ids.push_back(entry.id);
    return ids;
}

run::Store on_disk_or_in_memory(const SaveFolder& folder, bool on_disk) {
    return on_disk ? folder.store() : run::Store();
}

void play_to_the_end(run::SavedRun& kept) {
    ramble(kept.run(), 1'000'000);
    REQUIRE(trouble_of(kept.finish("Here lies.")) == "none");
}

}  // namespace

TEST_CASE("a new run destroys no other, and the last one played is the newest") {
    const SaveFolder folder;
    run::Store store = on_disk_or_in_memory(folder, GENERATE(false, true));
    CHECK(!store.newest());
    for (const std::uint32_t seed : {7U, 8U}) {
        run::SavedRun kept = store.begin(new_run(seed));
        ramble(kept.run(), 3);
        REQUIRE(trouble_of(kept.leave()) == "none");
    }
    CHECK(listed(store) == std::vector{second_run, first_run});
    CHECK(must(store.open(core(), first_run)).kept.run().view().seed() == 7);
    CHECK(store.newest() == first_run);
    CHECK(trouble_of(store.abandon(first_run)) == "none");
    CHECK(listed(store) == std::vector{second_run});
}

TEST_CASE("a run in use cannot be opened or abandoned until it is let go") {
    const SaveFolder folder;
    run::Store first = folder.store();
    run::Store second = folder.store(GENERATE(run::Store::Access::read_write, run::Store::Access::read_only));
    {
        run::SavedRun kept = first.begin(new_run(1));
        REQUIRE(trouble_of(kept.record()) == "none");
        CHECK(trouble_of(second.open(core(), first_run)) == "in_use");
        CHECK(trouble_of(second.abandon(first_run)) == "in_use");
        CHECK(second.runs(core()).at(0).in_use);
        CHECK(second.begin(new_run(2)).id() == second_run);
    }
    CHECK(trouble_of(second.open(core(), first_run)) == "none");
}

TEST_CASE("a snapshot is due at the start, on a pause after play, and on a new level") {
    using Due = run::SavedRun::Due;
    const SaveFolder folder;
    run::Store store = folder.store();
    run::SavedRun kept = store.begin(new_run(1, hardy_core()));
    CHECK(kept.snapshot_due() == Due::at_once);
    REQUIRE(trouble_of(kept.snapshot()) == "none");
    CHECK(kept.snapshot_due() == Due::no);
    ramble(kept.run(), 1);
    CHECK(kept.snapshot_due() == Due::on_pause);
    while (kept.run().view().depth() == 1) ramble(kept.run(), 1);
    CHECK(kept.snapshot_due() == Due::at_once);
}

TEST_CASE("going back to a slot is practice, outside the hash, and costs the ranked run nothing") {
    const SaveFolder folder;
    run::Store store = on_disk_or_in_memory(folder, GENERATE(false, true));
    run::SavedRun kept = store.begin(new_run(1));
    ramble(kept.run(), 10);
    const run::Checkpoint saved = kept.run().checkpoint();
    CHECK(trouble_of(store.slot(4)) == "missing");
    CHECK(trouble_of(store.load_slot(core(), 4, &kept)) == "missing");
    REQUIRE(trouble_of(kept.save_slot(4)) == "none");
    CHECK(must(store.slot(4)).turn == saved.turn);

    kept = must(store.load_slot(core(), 4, &kept)).kept;
    CHECK(kept.id() == first_run);
    CHECK(!kept.run().labels().practice);

    ramble(kept.run(), 10);
    const run::Checkpoint ranked = kept.run().checkpoint();
    for (int attempt = 0; attempt < 3; ++attempt) {
        kept = must(store.load_slot(core(), 4, &kept)).kept;
        CHECK(kept.run().checkpoint() == saved);
        CHECK(kept.run().labels().practice);
        ramble(kept.run(), 2);
    }
    CHECK(must(run::verify(core(), kept.run().recording())).end == kept.run().checkpoint());
    REQUIRE(trouble_of(kept.leave()) == "none");
    CHECK(listed(store) == std::vector{kept.id(), first_run});
    const run::Opened original = must(store.open(core(), first_run));
    CHECK(original.kept.run().checkpoint() == ranked);
    CHECK(!original.kept.run().labels().practice);
}

TEST_CASE("saving to a slot, leaving and loading it is no going back") {
    const SaveFolder folder;
    run::Store store = folder.store();
    {
        run::SavedRun kept = store.begin(new_run(1));
        ramble(kept.run(), 10);
        REQUIRE(trouble_of(kept.save_slot(1)) == "none");
        REQUIRE(trouble_of(kept.record()) == "none");
    }
    const run::Opened opened = must(store.load_slot(core(), 1, nullptr));
    CHECK(opened.kept.id() == first_run);
    CHECK(!opened.kept.run().labels().practice);
}

TEST_CASE("death ends a run, and the hall ranks all but practice") {
    const SaveFolder folder;
    run::Store store = on_disk_or_in_memory(folder, GENERATE(false, true));
    run::SavedRun first = store.begin(new_run(1));
    REQUIRE(trouble_of(first.save_slot(1)) == "none");
    play_to_the_end(first);
    CHECK(trouble_of(first.leave()) == "none");
    CHECK(!store.newest());
    CHECK(must(store.morgue(first_run)) == "Here lies.");
    CHECK(must(run::verify(core(), must(store.recording(first_run)))).end == first.run().checkpoint());

    run::SavedRun practice = must(store.load_slot(core(), 1, &first)).kept;
    play_to_the_end(practice);
    run::SavedRun third = store.begin(new_run(2));
    play_to_the_end(third);

    const std::vector<run::HallEntry> hall = store.hall().entries;
    REQUIRE(hall.size() == 3);
    CHECK(hall[0].rank == 1);
    CHECK(hall[1].rank == 2);
    CHECK(hall[0].summary.score == std::max(first.run().view().score(), third.run().view().score()));
    CHECK(hall[2].summary.id == second_run);
    CHECK(!hall[2].rank);
    CHECK(run::cause_of(core(), *hall[2].summary.end) == practice.run().view().ending()->cause);
}

TEST_CASE("the hall names a damaged summary, and lists the rest") {
    const SaveFolder folder;
    run::Store store = folder.store();
    for (const std::uint32_t seed : {1U, 2U}) {
        run::SavedRun kept = store.begin(new_run(seed));
        play_to_the_end(kept);
    }
    write_file(folder.path("hall/1/summary.json"), "");
    const run::Hall hall = store.hall();
    REQUIRE(hall.entries.size() == 1);
    CHECK(hall.entries[0].summary.id == second_run);
    CHECK(hall.damaged == std::vector{run::Error{run::ErrorCode::empty}.in(folder.path("hall/1/summary.json"))});
}

TEST_CASE("a read-only store reads the folder and writes only to memory") {
    const SaveFolder folder;
    {
        run::Store writer = folder.store();
        REQUIRE(trouble_of(writer.begin(new_run(1)).leave()) == "none");
    }
    const Files before = folder.files();
    run::Store store = folder.store(run::Store::Access::read_only);
    run::SavedRun kept = must(store.open(core(), first_run)).kept;
    ramble(kept.run(), 10);
    CHECK(trouble_of(kept.save_slot(2)) == "none");
    CHECK(trouble_of(kept.leave()) == "none");
    CHECK(must(store.open(core(), first_run)).kept.run().commands() == 10);
    play_to_the_end(kept);
    CHECK(!store.newest());
    CHECK(store.hall().entries.size() == 1);
    CHECK(folder.files() == before);
}

TEST_CASE("any name makes the round trip, and none reaches a path") {
    const std::string name = GENERATE(as<std::string>{}, "../../x", "a/b\\c:d", ".", "Мира", "\"}#!", "# gap", "日本",
                                      std::string(300, 'n'));
    const SaveFolder folder;
    run::Store store = folder.store();
    run::SavedRun kept = store.begin(run::Run(core(), setup_of(1, core(), name)));
    REQUIRE(trouble_of(kept.save_slot(1)) == "none");
    play_to_the_end(kept);
    CHECK(store.hall().entries.at(0).summary.name == name);
    CHECK(must(run::Replay::of(core(), must(store.recording(first_run)))).view().hero().name == name);

    std::vector<std::string> paths;
    for (const auto& [path, text] : folder.files()) paths.push_back(path);
    CHECK(paths ==
          std::vector<std::string>{"hall/1/morgue.txt", "hall/1/recording.txt", "hall/1/summary.json", "slot-1.json"});
    CHECK(must(store.load_slot(core(), 1, nullptr)).kept.run().view().hero().name == name);
}

TEST_CASE("dates come from the clock, and the daily seed from the UTC date") {
    // Half past eleven at night in Greenwich, and the next day in Sofia.
    const run::Time time{1'798'932'600, 2 * 3600};
    CHECK(run::daily_seed(time) == 20'270'102);
    CHECK(run::date_text(time) == "2027-01-03 01:30");

    run::Store dated([&] { return time; });
    REQUIRE(trouble_of(dated.begin(new_run(1)).save_slot(1)) == "none");
    CHECK(must(dated.slot(1)).time == time);
    run::Store undated;
    REQUIRE(trouble_of(undated.begin(new_run(1)).save_slot(1)) == "none");
    CHECK(!must(undated.slot(1)).time);
}

}  // namespace ark::test
