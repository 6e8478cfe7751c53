#pragma once

#include "run/codec/run_file.hpp"
#include "run/replay.hpp"
#include "saves/content_update.hpp"
#include "saves/hall.hpp"
#include "saves/record_keeping.hpp"
#include "saves/saved_run.hpp"

// Every save of one player: unfinished runs, slots and the hall. Nothing is read or created before it is needed.
namespace ark::saves {

inline constexpr int slot_count = 9;

// A run that is ready to be played, and what the player should be told of it.
struct Opened {
    SavedRun saved;                // It may have ended already, if the game was killed on its last turn.
    std::vector<Error> damaged{};  // Files that it was recovered without.
    ContentUpdate update{};
    bool found_scouted = false;  // It has just left the hall's fair list.
    bool would_scout = false;    // It is practice, and playing it takes an unfinished run off that list.
};

struct RunEntry {
    RunId id{};
    Result<run::Summary> summary;
    bool in_use = false;
};

struct ExportedRun {
    std::string name;  // For its file.
    std::string bytes;
};

// A run file that has been read and checked, and of which nothing is kept yet.
struct ArrivedRun {
    run::Run run;
    std::vector<const Content*> contents;  // That it was played with.
    std::map<int, std::string> keyframes;
};

struct ImportedRun {
    Opened opened;
    bool was_here = false;           // At the very same turn, so that one has been opened instead.
    std::optional<RunId> earlier{};  // A copy that had not got as far, and stays.
};

// It must outlive its runs and replays, and the libraries must outlive it.
class Store {
public:
    // `release_1` is the archive of that release's definitions.
    Store(std::unique_ptr<Storage> storage, Libraries& libraries, std::string_view release_1, run::Clock clock = {});
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    bool in_memory() const { return !storage_->persists(); }
    std::optional<run::Time> now() const;
    // For the names in a summary.
    const Library& library_for(const run::Summary& summary);

    // A new run, or one taken over from a replay. It adds the labels that its packs and earlier runs call for.
    // Any failure is told by the first record().
    Opened begin(run::Run run);

    // One member's copy of a room's run. `earlier` is the last copy, which goes unless it had got further.
    Opened begin_copy(run::Run run, std::optional<RunId> earlier);
    // Keeps the recording of a copy that came to differ from the host's, and says where.
    Result<std::string> keep_for_bug_report(std::string_view recording);
    // For what others keep beside the saves.
    Storage& storage() { return *storage_; }

    bool has_runs();
    // Unfinished runs, the last played first.
    std::vector<RunEntry> runs();
    std::optional<RunId> newest() const;
    Result<Opened> open(RunId id);
    MaybeError abandon(RunId id);

    // ErrorCode::missing for an unused one. Slots count from 1.
    Result<run::Summary> slot(int slot) const;
    // Resumes the slot's run if that has not moved on since, and else begins a practice run from it.
    // On success `current`, if given, has been left and must be dropped; on failure it plays on.
    Result<Opened> load_slot(int slot, SavedRun* current);

    Hall hall() const { return read_hall(*storage_); }
    std::vector<std::string> finished_campaigns() { return saves::finished_campaigns(*storage_); }
    run::Records records(std::string_view campaign) { return read_records(*storage_, campaign); }
    Result<std::string> morgue(RunId id) const;
    Result<std::string> recording(RunId finished) const;
    // Where a finished run's files are; empty in memory.
    std::string hall_location(RunId id) const;

    Result<run::Replay> replay(RunId finished);
    Result<run::Replay> replay(const SavedRun& saved);
    // Of any recording, with what is kept here. `folder` is its run's, if it has one here.
    Result<run::Replay> replay(std::string recording, const std::string& folder);
    run::FindContent content_finder() { return content_.finder(); }

    // `folder` is as for replay().
    Result<ExportedRun> export_run(const run::Run& run, const std::string& folder);
    Result<ExportedRun> export_run(RunId finished);
    Result<ArrivedRun> read_run_file(std::string_view bytes);
    bool has_in_hall(const run::Run& run) const;
    // As a run of its own. A fair one is scouted if its seed has been played further here.
    Result<ImportedRun> import_run(ArrivedRun arrived);

private:
    Result<run::Summary> summary(RunId id);
    Opened adopt(run::Run run, std::optional<RunId> family);
    std::optional<Result<Opened>> resume_at(const run::Run& slot, const run::Heading& heading, SavedRun* current);

    std::unique_ptr<Storage> storage_;
    KeptContent content_;
    SaveContext context_;
    std::optional<RunId> known_run_;  // So that has_runs() need not look through them all.
};

}  // namespace ark::saves
