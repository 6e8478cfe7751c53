#include "run/journal.hpp"

#include "run/envelope.hpp"
#include "run/limits.hpp"

namespace ark::run {

namespace {

// Piped input never pauses. This bounds what a recovery has to replay.
constexpr int most_commands_between_snapshots = 5000;

// Memory keeps only so much of the past, so that an endless input does not fill it.
constexpr std::uint32_t finished_runs_in_memory = 10;
constexpr int longest_recording_in_memory = 25'000;

}  // namespace

Journal::Journal(Folder& folder, Clock clock, std::optional<RunId> family)
    : folder_(&folder), clock_(std::move(clock)), family_(family), failure_(claim()) {}

Journal::Journal(Folder& folder, Clock clock, RunId id, disk::Descriptor lock, Recovery& recovery)
    : folder_(&folder),
      clock_(std::move(clock)),
      id_(id),
      family_(recovery.family),
      lock_(std::move(lock)),
      recorded_(recovery.run.commands()),
      last_snapshot_(recovery.snapshot),
      snapshot_is_stale_(recovery.rules_changed || !recovery.faults.empty()) {
    const Run& run = recovery.run;
    if (recovery.journal == run.recording_since({})) written_ = {run.cursor(), recovery.journal.size()};
    else if (recovery.journal_has_more) to_set_aside_ = std::move(recovery.journal);
    if (last_snapshot_ && !snapshot_is_stale_) last_attempt_ = {last_snapshot_->commands, run.view().place()};
    // If this fails, so will the first record(), which tells the player.
    layout::mark_played(folder, id);
}

// Takes the next free id. Making its folder settles a race with another process.
MaybeError Journal::claim() {
    id_ = layout::next_id(*folder_);
    MaybeError failure = folder_->make_folder(layout::run(id_));
    for (; failure && failure->code == ErrorCode::in_use; failure = folder_->make_folder(layout::run(id_)))
        id_ = RunId{static_cast<std::uint32_t>(id_) + 1};
    if (failure) return failure;
    Result<disk::Descriptor> lock = folder_->lock(layout::run(id_));
    if (!lock) return lock.error();
    lock_ = std::move(*lock);
    return layout::mark_played(*folder_, id_);
}

MaybeError Journal::record(const Run& run) {
    if (!is_live() || (written_ && written_->cursor == run.cursor())) return std::nullopt;
    if (failure_ && run.commands() < retry_at_) return failure_;
    return write(run, "", disk::Care::quick);
}

MaybeError Journal::write(const Run& run, std::string_view extra, disk::Care care) {
    if (written_) {
        const std::string lines = run.recording_since(written_->cursor).append(extra);
        failure_ = written_->bytes + lines.size() > max_recording_bytes
                       ? disk::too_large(max_recording_bytes)
                       : folder_->append(layout::journal(id_), file_, written_->bytes, lines, care);
        if (!failure_) written_ = {run.cursor(), written_->bytes + lines.size()};
        else if (failure_->code == ErrorCode::missing) start_over();
    }
    if (!written_) failure_ = rewrite(run, extra, care);

    // Each try renders all that is unwritten, so tries thin out as that grows.
    if (failure_) retry_at_ = run.commands() + 1 + (run.commands() - recorded_) / 16;
    else recorded_ = run.commands();
    return failure_;
}

// Somebody deleted the journal, and perhaps the folder that held the lock.
void Journal::start_over() {
    written_.reset();
    file_ = {};
    last_attempt_.reset();
    snapshot_is_stale_ = true;
    if (is_live() && !folder_->is_locked(layout::run(id_))) lock_.reset();
}

MaybeError Journal::rewrite(const Run& run, std::string_view extra, disk::Care care) {
    if (MaybeError failure = lock_ ? std::nullopt : claim()) return failure;
    if (to_set_aside_) {
        if (MaybeError failure = layout::set_aside(*folder_, id_, *to_set_aside_)) return failure;
        to_set_aside_.reset();
    }
    std::string text = run.recording_since({}).append(extra);
    const std::size_t bytes = text.size();
    // Only a run's first lines replace nothing, and can do without waiting for the disk.
    if (run.commands() > 0) care = disk::Care::durable;
    if (MaybeError failure = folder_->replace(layout::journal(id_), std::move(text), care)) return failure;
    written_ = {run.cursor(), bytes};
    return std::nullopt;
}

SavedRun::Due Journal::snapshot_due(const Run& run) const {
    if (!is_live()) return SavedRun::Due::no;
    if (!last_attempt_ || last_attempt_->place != run.view().place() ||
        run.commands() - last_attempt_->commands >= most_commands_between_snapshots)
        return SavedRun::Due::at_once;
    return last_attempt_->commands == run.commands() ? SavedRun::Due::no : SavedRun::Due::on_pause;
}

Heading Journal::heading(const Run& run) const {
    return heading_of(run, id_, family(), clock_ ? std::optional{clock_()} : std::nullopt);
}

MaybeError Journal::snapshot(const Run& run) {
    if (closed_ || (last_snapshot_ && last_snapshot_->commands == run.commands() && !snapshot_is_stale_))
        return std::nullopt;
    last_attempt_ = {run.commands(), run.view().place()};

    // The checkpoint is how a recovery finds the snapshot's place in the journal, so it goes first.
    if (MaybeError failure = write(run, checkpoint_line(run.checkpoint()), disk::Care::durable)) return failure;
    Result<std::string> text = write_checked_save(run, heading(run), Parts::state);
    if (!text) return text.error();
    const std::vector<layout::SnapshotName> earlier = layout::snapshots(*folder_, id_);
    const layout::SnapshotName name{earlier.empty() ? 1 : earlier.front().serial + 1, run.commands()};
    if (MaybeError failure = folder_->replace(layout::snapshot(id_, name), std::move(*text), disk::Care::durable))
        return failure;

    prune_snapshots();
    last_snapshot_ = name;
    snapshot_is_stale_ = false;
    return std::nullopt;
}

// The last snapshot stays to fall back on, and a damaged one stays for its owner to look at.
void Journal::prune_snapshots() {
    for (const layout::SnapshotName name : layout::snapshots(*folder_, id_)) {
        if (!last_snapshot_ || name >= *last_snapshot_) continue;
        const Result<std::string> text = folder_->read(layout::snapshot(id_, name), max_save_bytes);
        if (text && open_envelope(*text)) folder_->remove(layout::snapshot(id_, name));
    }
}

MaybeError Journal::save_slot(const Run& run, int slot) {
    Result<std::string> text = write_checked_save(run, heading(run), Parts::state_and_recording);
    if (!text) return text.error();
    return folder_->replace(layout::slot(slot), std::move(*text), disk::Care::durable);
}

MaybeError Journal::finish(const Run& run, std::string_view morgue) {
    if (closed_) return std::nullopt;
    // Whatever else fails, the death should be on record.
    record(run);
    if (MaybeError failure = lock_ ? std::nullopt : claim()) return failure;

    constexpr auto care = disk::Care::durable;
    if (folder_->in_memory())
        folder_->forget(layout::hall(RunId{static_cast<std::uint32_t>(id_) - finished_runs_in_memory}));
    if (!folder_->in_memory() || run.commands() <= longest_recording_in_memory)
        if (MaybeError failure = folder_->replace(layout::hall_recording(id_), run.recording(), care)) return failure;
    if (MaybeError failure = folder_->replace(layout::hall_morgue(id_), std::string(morgue), care)) return failure;
    if (MaybeError failure =
            folder_->replace(layout::hall_summary(id_), write_save(run, heading(run), Parts::heading), care))
        return failure;
    return discard();
}

MaybeError Journal::discard() {
    if (MaybeError failure = lock_ ? folder_->remove(layout::run(id_)) : std::nullopt) return failure;
    closed_ = true;
    file_ = {};
    lock_.reset();
    return std::nullopt;
}

}  // namespace ark::run
