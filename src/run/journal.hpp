#pragma once

#include "run/recovery.hpp"
#include "run/store.hpp"

namespace ark::run {

// Keeps the files of one unfinished run up with the run.
class Journal {
public:
    // For a new run, of a family of its own unless one is given.
    Journal(Folder& folder, Clock clock, std::optional<RunId> family);
    Journal(Folder& folder, Clock clock, RunId id, disk::Descriptor lock, Recovery& recovery);

    RunId id() const { return id_; }
    RunId family() const { return family_.value_or(id_); }

    MaybeError record(const Run& run);
    SavedRun::Due snapshot_due(const Run& run) const;
    MaybeError snapshot(const Run& run);
    MaybeError save_slot(const Run& run, int slot);
    MaybeError finish(const Run& run, std::string_view morgue);
    MaybeError discard();

    bool is_live() const { return !closed_ && !folder_->in_memory(); }

private:
    struct Standing {
        int commands = 0;
        PlaceId place;
    };
    struct Written {
        Run::Cursor cursor;
        std::size_t bytes = 0;
    };

    MaybeError claim();
    MaybeError write(const Run& run, std::string_view extra, disk::Care care);
    void start_over();
    MaybeError rewrite(const Run& run, std::string_view extra, disk::Care care);
    void prune_snapshots();
    Heading heading(const Run& run) const;

    Folder* folder_;
    Clock clock_;
    RunId id_{};
    std::optional<RunId> family_;
    std::optional<disk::Descriptor> lock_;
    disk::Descriptor file_;
    bool closed_ = false;

    std::optional<Written> written_;           // None while the file must be written whole.
    std::optional<std::string> to_set_aside_;  // What the file holds, to be copied before it is.
    MaybeError failure_;
    int recorded_ = 0;
    int retry_at_ = 0;

    std::optional<layout::SnapshotName> last_snapshot_;
    bool snapshot_is_stale_ = false;
    std::optional<Standing> last_attempt_;
};

}  // namespace ark::run
