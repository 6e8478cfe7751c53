#include <sys/resource.h>

#include <csignal>

#include "run/replay.hpp"
#include "saves/save_folder.hpp"

namespace ark::test {

namespace {

// Snapshots after 40 and 80 commands, then 25 more in the journal alone, and no goodbye.
run::Checkpoint play_and_die(const SaveFolder& folder) {
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(1, hardy_core())).saved;
    for (const int commands : {10, 30, 40}) {
        ramble(saved.run(), commands);
        REQUIRE(code_of(saved.snapshot()) == "none");
    }
    ramble(saved.run(), 25);
    REQUIRE(code_of(saved.record()) == "none");
    return saved.run().checkpoint();
}

struct Resumed {
    run::Checkpoint at;
    std::vector<std::string> errors;
};

// Also plays on, and requires that all is well at the start after that.
Resumed resume(const SaveFolder& folder) {
    saves::Store store = folder.store();
    Resumed resumed;
    run::Checkpoint later;
    {
        saves::Opened opened = must(store.open(first_run));
        resumed.at = opened.saved.run().checkpoint();
        for (const run::Error& error : opened.damaged) resumed.errors.push_back(code_of(error));
        REQUIRE(code_of(opened.saved.snapshot()) == "none");
        ramble(opened.saved.run(), 5);
        REQUIRE(code_of(opened.saved.record()) == "none");
        later = opened.saved.run().checkpoint();
    }
    const saves::Opened again = must(store.open(first_run));
    CHECK(again.saved.run().checkpoint() == later);
    CHECK(again.damaged.empty());
    CHECK(again.update.result == saves::UpdateResult::unchanged);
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

TEST_CASE("a save folder that is deleted, moved, or replaced by an earlier copy in mid-run is written anew") {
    namespace fs = std::filesystem;
    const SaveFolder folder;
    const Shelf elsewhere;
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(1)).saved;
    play_shown(saved, 3);
    copy_folder(folder.path(), elsewhere.path("earlier"));
    play_shown(saved, 3);
    REQUIRE(code_of(saved.snapshot()) == "none");

    const int change = GENERATE(0, 1, 2);
    if (change == 0) fs::remove_all(folder.path());
    else fs::rename(folder.path(), elsewhere.path("moved"));
    if (change == 2) fs::rename(elsewhere.path("earlier"), folder.path());
    // Leaving at once must notice too.
    if (GENERATE(false, true)) play_shown(saved, 1);
    else REQUIRE(code_of(saved.leave()) == "none");

    CHECK(saved.restarts() == 1);
    CHECK(store.runs().at(0).in_use);
    CHECK(folder.files("content").size() == 1);
    saves::Store later = folder.store(Saving::over_disk);
    const saves::Opened opened = must(later.open(first_run));
    CHECK(opened.saved.run().checkpoint() == saved.run().checkpoint());
    CHECK(opened.damaged.empty());
}

TEST_CASE("another run that has taken the folder's place is left as it is") {
    const SaveFolder folder;
    const SaveFolder other;
    REQUIRE(code_of(other.store().begin(new_run(2)).saved.leave()) == "none");
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(1)).saved;
    play_shown(saved, 3);
    std::filesystem::remove_all(folder.path());
    copy_folder(other.path(), folder.path());

    play_shown(saved, 1);
    CHECK(saved.id() == second_run);
    CHECK(folder.files("runs/1") == other.files("runs/1"));
    CHECK(must(verify_with(core(), file_text(folder.path("runs/2/recording.txt")))).end == saved.run().checkpoint());
}

TEST_CASE("the copies that sync tools leave are passed over") {
    const SaveFolder folder(hardy_library());
    const run::Checkpoint end = play_and_die(folder);
    const std::string copy = replaced(folder.snapshots().front(), ".json", " (conflicted copy).json");
    write_file(copy, "{");
    copy_folder(folder.path("runs/1"), folder.path("runs/1 (2)"));
    CHECK(folder.store().runs().size() == 1);
    CHECK(resume(folder).at == end);
    CHECK(file_text(copy) == "{");
}

}  // namespace

TEST_CASE("a killed run resumes at its last recorded command") {
    const SaveFolder folder(hardy_library());
    const run::Checkpoint end = play_and_die(folder);
    CHECK(folder.snapshots().size() == 2);
    CHECK(folder.store().runs().at(0).summary->turn == end.turn);
    const Resumed resumed = resume(folder);
    CHECK(resumed.at == end);
    CHECK(resumed.errors.empty());
    CHECK(must(verify_with(hardy_core(), file_text(folder.journal()))).end.commands == end.commands + 5);
}

TEST_CASE("a run killed before its first snapshot resumes from its journal, labels and all") {
    const SaveFolder folder;
    saves::Store store = folder.store();
    run::Run daily = new_run(1);
    daily.add_label(run::Label::daily);
    const run::Checkpoint start = daily.checkpoint();
    const run::MaybeError failure = store.begin(std::move(daily)).saved.record();
    REQUIRE(code_of(failure) == "none");
    const saves::Opened opened = must(store.open(first_run));
    CHECK(opened.saved.run().checkpoint() == start);
    CHECK(opened.saved.run().labels().has(run::Label::daily));
}

TEST_CASE("a torn last line is dropped, even if it reads as another command") {
    const SaveFolder folder(hardy_library());
    const run::Checkpoint end = play_and_die(folder);
    const std::string torn = GENERATE("nor", "wait!", "# checkpoint 1");
    write_file(folder.journal(), file_text(folder.journal()) + torn);
    const Resumed resumed = resume(folder);
    CHECK(resumed.at == end);
    CHECK(resumed.errors.empty());
    CHECK(code_of(verify_with(hardy_core(), file_text(folder.journal()))) == "none");
}

TEST_CASE("a journal with Windows line ends resumes the same") {
    const SaveFolder folder(hardy_library());
    const run::Checkpoint end = play_and_die(folder);
    write_file(folder.journal(), "\xef\xbb\xbf" + replaced(file_text(folder.journal()), "\n", "\r\n"));
    CHECK(resume(folder).at == end);
}

TEST_CASE("damaged snapshots are passed over, lose nothing and stay as they are") {
    const SaveFolder folder(hardy_library());
    const run::Checkpoint end = play_and_die(folder);
    const bool both = GENERATE(false, true);
    const std::string newest = folder.snapshots().back();
    spoil(newest);
    if (both) write_file(folder.snapshots().front(), "");
    const std::string damaged = file_text(newest);

    const Resumed resumed = resume(folder);
    CHECK(resumed.at == end);
    CHECK(resumed.errors == (both ? Names{"edited", "empty"} : Names{"edited"}));
    resume(folder);
    resume(folder);
    CHECK(file_text(newest) == damaged);
}

TEST_CASE("a damaged journal is kept, and the run goes on from what holds and can be watched") {
    const SaveFolder folder(hardy_library());
    const run::Checkpoint end = play_and_die(folder);
    const std::string whole = file_text(folder.journal());
    const bool in_tail = GENERATE(false, true);
    const std::string damaged = in_tail ? whole + "dance!\nwait!\n" : whole.substr(0, whole.size() / 3) + '\n';
    write_file(folder.journal(), damaged);

    const Resumed resumed = resume(folder);
    CHECK(resumed.at.commands == (in_tail ? end.commands : 80));
    CHECK(resumed.errors == Names{in_tail ? "bad_line" : "gap"});
    CHECK(file_text(in_tail ? folder.path("runs/1/set-aside-1.txt") : folder.journal()).starts_with(damaged));

    saves::Store store = folder.store();
    const saves::SavedRun saved = must(store.open(first_run)).saved;
    CHECK(must(store.replay(saved)).hash() == saved.run().hash());
}

TEST_CASE("a run that cannot be pieced together is refused, listed with its cause and left untouched") {
    const SaveFolder folder(hardy_library());
    play_and_die(folder);
    const bool newer = GENERATE(false, true);
    if (newer) {
        write_file(folder.snapshots().back(), run::write_envelope("\"future\":1", run::save_format + 1));
    } else {
        for (const std::string& snapshot : folder.snapshots()) spoil(snapshot);
        write_file(folder.journal(), file_text(folder.journal()).substr(0, 300));
    }
    const Files before = folder.files();
    saves::Store store = folder.store();
    CHECK(code_of(store.open(first_run)) == (newer ? "newer_format" : "edited"));
    CHECK(code_of(store.runs().at(0).summary) == (newer ? "newer_format" : "edited"));
    CHECK(folder.files() == before);
}

TEST_CASE("a full disk is reported, spoils nothing, and is caught up with") {
    const SaveFolder folder(hardy_library());
    saves::Store store = folder.store();
    std::optional<saves::SavedRun> saved = store.begin(new_run(1, hardy_core())).saved;
    REQUIRE(code_of(saved->snapshot()) == "none");
    REQUIRE(code_of(saved->save_slot(1)) == "none");
    const Files before = folder.files();
    ramble(saved->run(), 50);

    const std::size_t room = file_text(folder.journal()).size() + 20;
    const Names errors = [&] {
        const FullDisk full(room);
        return Names{code_of(saved->record()), code_of(saved->snapshot()), code_of(saved->save_slot(1))};
    }();
    CHECK(errors == Names(3, "disk_full"));
    CHECK(folder.files() == before);

    CHECK(saved->wants_snapshot());
    CHECK(code_of(saved->record()) == "none");
    CHECK(code_of(saved->after_frame()) == "none");
    CHECK(code_of(saved->failure()) == "none");
    CHECK(!saved->wants_snapshot());
    const run::Checkpoint end = saved->run().checkpoint();
    saved.reset();
    CHECK(resume(folder).at == end);
}

TEST_CASE("a folder that cannot be made is reported, and the run is saved once it can") {
    const SaveFolder folder;
    const std::string in_the_way = std::filesystem::path(folder.path()).parent_path();
    write_file(in_the_way, "");
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(1)).saved;
    CHECK(code_of(saved.record()) == "unwritable");
    ramble(saved.run(), 5);
    std::filesystem::remove(in_the_way);
    CHECK(code_of(saved.snapshot()) == "none");
    CHECK(store.runs().at(0).summary->turn == saved.run().view().turn());
}

}  // namespace ark::test
