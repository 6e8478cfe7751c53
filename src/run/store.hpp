#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/error.hpp"
#include "run/summary.hpp"

namespace ark::run {

class Folder;
class Journal;

inline constexpr int slot_count = 9;

// A run that is being played. It is locked against other processes for as long as this lives.
// A failure never stops play: the last good save stays, and later calls try again.
class SavedRun {
public:
    SavedRun(Run run, std::unique_ptr<Journal> journal);
    SavedRun(SavedRun&& other) noexcept;
    SavedRun& operator=(SavedRun&& other) noexcept;
    ~SavedRun();

    Run& run() { return run_; }
    const Run& run() const { return run_; }
    RunId id() const;

    // Appends the commands played since the last call. Call it before showing any frame.
    MaybeError record();

    // `at_once` after a start or a change of level: take it as soon as the frame is shown.
    enum class Due : std::uint8_t { no, on_pause, at_once };
    Due snapshot_due() const;
    // On a pause, when due at once, and before the program exits. Does nothing if none is due.
    MaybeError snapshot();

    // Before turning to the title screen or another run. Unlike snapshot(), it saves to memory too.
    MaybeError leave();

    MaybeError save_slot(int slot);

    // Once the run has ended: moves it to the hall of fame. Later calls of any kind do nothing.
    MaybeError finish(std::string_view morgue);

private:
    friend class Store;

    Run run_;
    std::unique_ptr<Journal> journal_;
};

struct Opened {
    SavedRun kept;                 // It may have ended already, if the game was killed on its last turn.
    std::vector<Error> set_aside;  // Damaged files that it was recovered without.
    bool rules_changed = false;
};

struct RunEntry {
    RunId id{};
    Result<Summary> summary;
    bool in_use = false;
};

struct HallEntry {
    Summary summary;
    std::optional<int> rank;  // From 1, within its campaign.
};

struct Hall {
    std::vector<HallEntry> entries;  // The best score first and the unranked last.
    std::vector<Error> damaged;      // Summaries that cannot be read.
};

// Every save of one player. It must outlive its runs. Nothing is read or created before it is needed.
class Store {
public:
    enum class Access : std::uint8_t { read_write, read_only };

    // Memory alone.
    explicit Store(Clock clock = {});
    // With `read_only`, what would be written goes to memory.
    Store(std::string folder, Access access, Clock clock = {});
    Store(Store&& other) noexcept;
    ~Store();

    bool in_memory() const;
    std::optional<Time> now() const;

    // Give the run its labels first. Any failure is told by the first record().
    SavedRun begin(Run run);

    // Unfinished runs, the last played first.
    std::vector<RunEntry> runs(const Content& content) const;
    std::optional<RunId> newest() const;
    // The packs that a run was played with, for choosing the content to open it with. Empty if unreadable.
    std::vector<PackName> packs_of(RunId id) const;
    Result<Opened> open(const Content& content, RunId id);
    MaybeError abandon(RunId id);

    // Trouble::missing for an unused one. Slots count from 1.
    Result<Summary> slot(int slot) const;
    // Resumes the slot's run if that has not moved on since, and else begins a practice run from it.
    // On success `current`, if given, has been left and must be dropped; on failure it plays on.
    Result<Opened> load_slot(const Content& content, int slot, SavedRun* current);

    Hall hall() const;
    Result<std::string> morgue(RunId id) const;
    Result<std::string> recording(RunId id) const;
    // Where those two are on disk; none in memory.
    std::optional<std::string> hall_folder(RunId id) const;
    bool has_played(std::string_view campaign) const;

private:
    Result<Summary> summary(const Content& content, RunId id) const;
    std::optional<Result<Opened>> resume_at(const Run& saved, RunId id, SavedRun* current);

    std::unique_ptr<Folder> folder_;
    Clock clock_;
};

}  // namespace ark::run
