#include "saves/saved_run.hpp"

#include "run/codec/envelope.hpp"
#include "run/limits.hpp"
#include "saves/hall.hpp"
#include "saves/keyframes.hpp"
#include "saves/seed_history.hpp"

namespace ark::saves {
namespace {

// Piped input never pauses. This bounds what a recovery has to replay.
constexpr int most_commands_between_snapshots = 5000;

}  // namespace

SavedRun::SavedRun(const SaveContext& context, run::Run run, Journal journal, std::optional<RunId> family)
    : context_(&context),
      run_(std::move(run)),
      journal_(std::move(journal)),
      family_(family),
      first_command_(run_.commands()) {}

void SavedRun::rests_on(layout::SnapshotName snapshot, bool is_as_saved) {
    last_snapshot_ = snapshot;
    if (!is_as_saved) return;
    tried_ = keyframe_ = mark();
    tried_->commands = snapshot.commands;
    if (snapshot.commands == run_.commands()) saved_ = mark();
    const std::vector<int> keyframes = layout::keyframes(context_->storage, folder());
    keyframe_->commands = keyframes.empty() ? 0 : keyframes.back();
}

std::string SavedRun::folder() const {
    return hall_id_ ? layout::finished_run(*hall_id_) : layout::unfinished_run(id());
}

run::Heading SavedRun::heading() const {
    return heading_of(run_, id(), family(), context_->clock ? std::optional{context_->clock()} : std::nullopt);
}

MaybeError SavedRun::record() {
    if (!is_live()) return std::nullopt;
    const bool was_failing = journal_failure_.has_value();
    journal_failure_ = journal_.write(run_.log(), Durability::quick);
    if (was_failing && !journal_failure_) tried_.reset();
    return journal_failure_;
}

bool SavedRun::needs_snapshot_now() const {
    const Mark now = mark();
    return is_live() && (!tried_ || tried_->place != now.place || tried_->restarts != now.restarts ||
                         now.commands - tried_->commands >= most_commands_between_snapshots);
}

// In memory, a replay needs only the one from which the run may have gone on under other rules.
bool SavedRun::needs_keyframe() const {
    if (closed_ || failure()) return false;
    if (!keyframe_) return true;
    const Mark now = mark();
    return is_live() && (keyframe_->place != now.place || keyframe_->restarts != now.restarts ||
                         now.commands - keyframe_->commands >= commands_between_keyframes(now.commands));
}

bool SavedRun::wants_after_frame() const {
    return !closed_ && (needs_seed_noted() || needs_snapshot_now() || needs_keyframe());
}

MaybeError SavedRun::after_frame() {
    if (closed_) return std::nullopt;
    note_seed();
    MaybeError failure = needs_snapshot_now() ? snapshot() : std::nullopt;
    keep_keyframe();
    return failure;
}

// Looking at a practice run shows nothing new, and playing on does.
void SavedRun::note_seed() {
    if (!needs_seed_noted()) return;
    seed_noted_ = true;
    if (run::list_of(run_.labels()) != run::HallList::fair) note_use(context_->storage, run_, SeedUse::played);
}

bool SavedRun::wants_snapshot() const { return is_live() && (saved_ != mark() || failure()); }

MaybeError SavedRun::snapshot() { return is_live() ? leave() : std::nullopt; }

MaybeError SavedRun::leave() {
    if (closed_ || (saved_ == mark() && !failure() && journal_.holds_folder())) {
        tried_ = mark();
        return std::nullopt;
    }
    note_seed();
    // The checkpoint is how a recovery finds the snapshot's place in the journal, so it goes first.
    run_.note_checkpoint();
    journal_failure_ = journal_.write(run_.log(), Durability::durable);
    tried_ = mark();
    if (journal_failure_) return journal_failure_;
    snapshot_failure_ = write_snapshot();
    keep_keyframe();
    return snapshot_failure_;
}

MaybeError SavedRun::write_snapshot() {
    Storage& storage = context_->storage;
    if (MaybeError failure = context_->content.keep(run_.content())) return failure;
    const Result<std::string> text = write_checked_save(run_, heading(), run::SaveParts::state);
    if (!text) return text.error();

    const std::vector<layout::SnapshotName> earlier = layout::snapshots(storage, id());
    const layout::SnapshotName name{earlier.empty() ? 1 : earlier.front().serial + 1, run_.commands()};
    if (MaybeError failure = storage.write(layout::snapshot(id(), name), *text, Durability::durable)) return failure;
    if (saved_ && saved_->restarts != restarts()) last_snapshot_.reset();
    prune_snapshots();
    last_snapshot_ = name;
    saved_ = mark();
    return std::nullopt;
}

// The last snapshot stays to fall back on, and a damaged one stays for its owner to look at.
void SavedRun::prune_snapshots() {
    Storage& storage = context_->storage;
    for (const layout::SnapshotName name : layout::snapshots(storage, id())) {
        if (!last_snapshot_ || name >= *last_snapshot_) continue;
        const Result<std::string> text = storage.read(layout::snapshot(id(), name), run::max_save_bytes);
        if (text && run::open_envelope(*text)) storage.remove(layout::snapshot(id(), name));
    }
}

void SavedRun::keep_keyframe() {
    if (!needs_keyframe()) return;
    const Mark now = mark();
    if (!keyframe_) remove_keyframes_after(context_->storage, folder(), now.commands);
    keyframe_ = now;
    // A new run's start needs none.
    if (now.commands > 0) write_keyframe(context_->storage, folder(), run_, heading());
}

MaybeError SavedRun::save_slot(int slot) {
    if (MaybeError failure = context_->content.keep(run_.content())) return failure;
    const Result<std::string> text = write_checked_save(run_, heading(), run::SaveParts::state_and_recording);
    if (!text) return text.error();
    return context_->storage.write(layout::slot(slot), *text, Durability::durable);
}

MaybeError SavedRun::finish(const std::function<std::string(const run::Run&)>& morgue_of) {
    if (closed_) return std::nullopt;
    Storage& storage = context_->storage;
    // A process that was killed while finishing has left the run in both places.
    if (is_in_hall(storage, id(), run_)) hall_id_ = id();
    if (!hall_id_) {
        if (is_scouted(storage, run_, id())) run_.add_label(run::Label::scouted);
        // Whatever else fails, the end should be on record.
        record();
        if (MaybeError failure = context_->content.keep(run_.content())) return failure;
        const Result<RunId> entry = add_to_hall(storage, run_, heading(), morgue_of(run_));
        if (!entry) return entry.error();
        hall_id_ = *entry;
    }
    note_use(storage, run_, SeedUse::played);
    return discard();
}

MaybeError SavedRun::discard() {
    if (MaybeError failure = journal_.remove()) return failure;
    closed_ = true;
    journal_failure_ = snapshot_failure_ = std::nullopt;
    return std::nullopt;
}

}  // namespace ark::saves
