#include <sys/resource.h>

#include <csignal>

#include "run/replay.hpp"
#include "run/saving.hpp"

namespace ark::test {

namespace {

// Snapshots after 40 and 80 commands, then 25 more in the journal alone, and no goodbye.
run::Checkpoint play_and_die(const SaveFolder& folder) {
    run::Store store = folder.store();
    run::SavedRun kept = store.begin(new_run(1, hardy_core()));
    for (const int commands : {10, 30, 40}) {
        ramble(kept.run(), commands);
        REQUIRE(trouble_of(kept.snapshot()) == "none");
    }
    ramble(kept.run(), 25);
    REQUIRE(trouble_of(kept.record()) == "none");
    return kept.run().checkpoint();
}

struct Resumed {
    run::Checkpoint at;
    std::vector<std::string> troubles;
};

// Also plays on, and requires that all is well at the start after that.
Resumed resume(const SaveFolder& folder, const Content& content = hardy_core()) {
    run::Store store = folder.store();
    Resumed resumed;
    run::Checkpoint later;
    {
        run::Opened opened = must(store.open(content, first_run));
        resumed.at = opened.kept.run().checkpoint();
        for (const run::Error& fault : opened.set_aside) resumed.troubles.push_back(trouble_of(fault));
        REQUIRE(trouble_of(opened.kept.snapshot()) == "none");
        ramble(opened.kept.run(), 5);
        REQUIRE(trouble_of(opened.kept.record()) == "none");
        later = opened.kept.run().checkpoint();
    }
    const run::Opened again = must(store.open(content, first_run));
    CHECK(again.kept.run().checkpoint() == later);
    CHECK(again.set_aside.empty());
    CHECK(!again.rules_changed);
    return resumed;
}

void spoil(const std::string& snapshot) {
    write_file(snapshot, replaced(file_text(snapshot), "\"gold\":", "\"gold\":9"));
}

// While it lives, no file can grow past the limit: the nearest thing to a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        (void)std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

using Troubles = std::vector<std::string>;

}  // namespace

TEST_CASE("a killed run resumes at its last recorded command") {
    const SaveFolder folder;
    const run::Checkpoint end = play_and_die(folder);
    CHECK(folder.snapshots().size() == 2);
    CHECK(folder.store().runs(hardy_core()).at(0).summary->turn == end.turn);
    const Resumed resumed = resume(folder);
    CHECK(resumed.at == end);
    CHECK(resumed.troubles.empty());
    CHECK(must(run::verify(hardy_core(), file_text(folder.journal()))).end.commands == end.commands + 5);
}

TEST_CASE("a run killed before its first snapshot resumes from its journal, labels and all") {
    const SaveFolder folder;
    run::Store store = folder.store();
    run::Run daily = new_run(1);
    daily.mark_daily();
    const run::Checkpoint start = daily.checkpoint();
    const run::MaybeError failure = store.begin(std::move(daily)).record();
    REQUIRE(trouble_of(failure) == "none");
    const run::Opened opened = must(store.open(core(), first_run));
    CHECK(opened.kept.run().checkpoint() == start);
    CHECK(opened.kept.run().labels().daily);
}

TEST_CASE("a torn last line is dropped, even if it reads as another command") {
    const SaveFolder folder;
    const run::Checkpoint end = play_and_die(folder);
    const std::string torn = GENERATE("nor", "wait!", "# checkpoint 1");
    write_file(folder.journal(), file_text(folder.journal()) + torn);
    const Resumed resumed = resume(folder);
    CHECK(resumed.at == end);
    CHECK(resumed.troubles.empty());
    CHECK(trouble_of(run::verify(hardy_core(), file_text(folder.journal()))) == "none");
}

TEST_CASE("a journal with Windows line ends resumes the same") {
    const SaveFolder folder;
    const run::Checkpoint end = play_and_die(folder);
    write_file(folder.journal(), "\xef\xbb\xbf" + replaced(file_text(folder.journal()), "\n", "\r\n"));
    CHECK(resume(folder).at == end);
}

TEST_CASE("damaged snapshots are passed over, lose nothing and stay as they are") {
    const SaveFolder folder;
    const run::Checkpoint end = play_and_die(folder);
    const bool both = GENERATE(false, true);
    const std::string newest = folder.snapshots().back();
    spoil(newest);
    if (both) write_file(folder.snapshots().front(), "");
    const std::string damaged = file_text(newest);

    const Resumed resumed = resume(folder);
    CHECK(resumed.at == end);
    CHECK(resumed.troubles == (both ? Troubles{"edited", "empty"} : Troubles{"edited"}));
    resume(folder);
    resume(folder);
    CHECK(file_text(newest) == damaged);
}

TEST_CASE("a damaged journal is kept aside, and the run goes on from what holds") {
    const SaveFolder folder;
    const run::Checkpoint end = play_and_die(folder);
    const std::string whole = file_text(folder.journal());
    const bool in_tail = GENERATE(false, true);
    const std::string damaged = in_tail ? whole + "dance!\nwait!\n" : whole.substr(0, whole.size() / 3) + '\n';
    write_file(folder.journal(), damaged);

    const Resumed resumed = resume(folder);
    CHECK(resumed.at.commands == (in_tail ? end.commands : 80));
    CHECK(resumed.troubles == Troubles{in_tail ? "bad_line" : "gap"});
    CHECK(file_text(folder.path("runs/1/set-aside-1.txt")) == damaged);
}

TEST_CASE("a run that cannot be pieced together is refused, listed with its cause and left untouched") {
    const SaveFolder folder;
    play_and_die(folder);
    const bool newer = GENERATE(false, true);
    if (newer) {
        write_file(folder.snapshots().back(), run::write_envelope("\"future\":1", run::save_format + 1));
    } else {
        for (const std::string& snapshot : folder.snapshots()) spoil(snapshot);
        write_file(folder.journal(), file_text(folder.journal()).substr(0, 300));
    }
    const Files before = folder.files();
    run::Store store = folder.store();
    CHECK(trouble_of(store.open(hardy_core(), first_run)) == (newer ? "newer_format" : "edited"));
    CHECK(trouble_of(store.runs(hardy_core()).at(0).summary) == (newer ? "newer_format" : "edited"));
    CHECK(folder.files() == before);
}

TEST_CASE("under changed rules the snapshot opens whole, and can be watched from there on") {
    const SaveFolder folder;
    play_and_die(folder);
    Content changed = hardy_core();
    changed.tuning.hit_faces = changed.tuning.hit_faces - 4;
    ++changed.fingerprint;
    run::Store store = folder.store();
    CHECK(must(folder.store(run::Store::Access::read_only).open(changed, first_run)).rules_changed);

    const Resumed resumed = resume(folder, changed);
    CHECK(resumed.at.commands == 80);
    CHECK(resumed.troubles == Troubles{"other_rules"});

    run::Opened opened = must(store.open(changed, first_run));
    ramble(opened.kept.run(), 30);
    const run::Replay replay = must(run::Replay::of(opened.kept.run()));
    CHECK(replay.last() - replay.first() == 30);
    CHECK(replay.hash() == opened.kept.run().hash());
}

TEST_CASE("a run whose pack is missing says which, and stays intact") {
    const SaveFolder folder;
    Content with_pack = core();
    with_pack.packs.push_back({"dragons", "2"});
    run::Store store = folder.store();
    const bool with_snapshot = GENERATE(false, true);
    {
        run::SavedRun kept = store.begin(new_run(1, with_pack));
        REQUIRE(trouble_of(with_snapshot ? kept.snapshot() : kept.record()) == "none");
    }
    const Files before = folder.files();
    CHECK(store.packs_of(first_run) == with_pack.packs);
    CHECK(store.open(core(), first_run).error().detail == "dragons");
    CHECK(folder.files() == before);
    CHECK(trouble_of(store.open(with_pack, first_run)) == "none");
}

TEST_CASE("a full disk is reported, spoils nothing, and is caught up with") {
    const SaveFolder folder;
    run::Store store = folder.store();
    std::optional<run::SavedRun> kept = store.begin(new_run(1, hardy_core()));
    REQUIRE(trouble_of(kept->snapshot()) == "none");
    REQUIRE(trouble_of(kept->save_slot(1)) == "none");
    const Files before = folder.files();
    ramble(kept->run(), 50);

    const std::size_t room = file_text(folder.journal()).size() + 20;
    const Troubles troubles = [&] {
        const FullDisk full(room);
        return Troubles{trouble_of(kept->record()), trouble_of(kept->snapshot()), trouble_of(kept->save_slot(1))};
    }();
    CHECK(troubles == Troubles(3, "disk_full"));
    CHECK(folder.files() == before);

    ramble(kept->run(), 10);
    CHECK(trouble_of(kept->record()) == "none");
    const run::Checkpoint end = kept->run().checkpoint();
    kept.reset();
    CHECK(resume(folder).at == end);
}

TEST_CASE("a folder that cannot be made is reported, and the run is saved once it can") {
    const Shelf shelf;
    write_file(shelf.path("saves"), "in the way");
    run::Store store(shelf.path("saves"), run::Store::Access::read_write);
    run::SavedRun kept = store.begin(new_run(1));
    CHECK(trouble_of(kept.record()) == "unwritable");
    ramble(kept.run(), 5);
    std::filesystem::remove(shelf.path("saves"));
    CHECK(trouble_of(kept.snapshot()) == "none");
    CHECK(store.runs(core()).at(0).summary->turn == kept.run().view().turn());
}

TEST_CASE("a save folder deleted in mid-run is written anew") {
    const SaveFolder folder;
    run::Store store = folder.store();
    run::SavedRun kept = store.begin(new_run(1));
    REQUIRE(trouble_of(kept.snapshot()) == "none");
    std::filesystem::remove_all(folder.path());
    ramble(kept.run(), 5);
    CHECK(trouble_of(kept.record()) == "none");
    CHECK(must(run::verify(core(), file_text(folder.journal()))).end == kept.run().checkpoint());
    CHECK(store.runs(core()).at(0).in_use);
}

}  // namespace ark::test
