#pragma once

#include "run/codec/snapshot.hpp"
#include "saves/journal.hpp"
#include "saves/kept_content.hpp"
#include "saves/layout.hpp"

// A run that is being played, and the saving of it. It is locked against other processes for as long as this lives.
// A failure never stops play: the last good save stays, and later calls try again.
namespace ark::saves {

// What every part of a store works with.
struct SaveContext {
    Storage& storage;
    KeptContent& content;
    run::Clock clock;
};

class SavedRun {
public:
    // `family` is the run that this one went back in time from.
    SavedRun(const SaveContext& context, run::Run run, Journal journal, std::optional<RunId> family);
    // It was rebuilt from this snapshot. If it is not as the files had it, it wants a snapshot and a keyframe at once.
    void rests_on(layout::SnapshotName snapshot, bool is_as_saved);

    run::Run& run() { return run_; }
    const run::Run& run() const { return run_; }
    RunId id() const { return journal_.id(); }
    RunId family() const { return family_.value_or(id()); }

    // Before a frame is shown: appends the commands played since the last call.
    MaybeError record();
    // Once it is shown: the slower work that should not wait for a pause, such as the snapshot of a new level.
    bool wants_after_frame() const;
    MaybeError after_frame();
    // Whether snapshot() has anything to do.
    bool wants_snapshot() const;
    // In a pause, and before the program exits.
    MaybeError snapshot();
    // Before turning to the title screen or another run. Unlike snapshot(), it saves to memory too.
    MaybeError leave();

    // Of the writes that have failed and not succeeded since.
    const MaybeError& failure() const { return journal_failure_ ? journal_failure_ : snapshot_failure_; }
    // How often its files were found gone or replaced, and were written anew.
    int restarts() const { return journal_.restarts(); }

    MaybeError save_slot(int slot);
    // Once the run has ended: moves it to the hall of fame. Later calls of any kind do nothing.
    MaybeError finish(const std::function<std::string(const run::Run&)>& morgue_of);
    MaybeError discard();
    // Where its recording and keyframes are now.
    std::string folder() const;

private:
    // Where the run stood.
    struct Mark {
        std::size_t log_size = 0;
        int commands = 0;
        PlaceId place;
        int restarts = 0;
        bool operator==(const Mark&) const = default;
    };

    bool is_live() const { return !closed_ && context_->storage.persists(); }
    Mark mark() const { return {run_.log().size(), run_.commands(), run_.view().place(), restarts()}; }
    run::Heading heading() const;
    MaybeError write_snapshot();
    void prune_snapshots();
    bool needs_snapshot_now() const;
    bool needs_keyframe() const;
    bool needs_seed_noted() const { return !seed_noted_ && run_.commands() > first_command_; }
    void keep_keyframe();
    void note_seed();

    const SaveContext* context_;
    run::Run run_;
    Journal journal_;
    std::optional<RunId> family_;
    std::optional<RunId> hall_id_;
    bool closed_ = false;
    int first_command_;
    bool seed_noted_ = false;

    MaybeError journal_failure_;
    MaybeError snapshot_failure_;
    std::optional<layout::SnapshotName> last_snapshot_;
    std::optional<Mark> saved_;  // By the last snapshot.
    std::optional<Mark> tried_;  // By the last try at one.
    std::optional<Mark> keyframe_;
};

}  // namespace ark::saves
