#include "run/store.hpp"

#include "run/journal.hpp"
#include "run/limits.hpp"
#include "run/opening.hpp"

namespace ark::run {

SavedRun::SavedRun(Run run, std::unique_ptr<Journal> journal) : run_(std::move(run)), journal_(std::move(journal)) {}
SavedRun::SavedRun(SavedRun&& other) noexcept = default;
SavedRun& SavedRun::operator=(SavedRun&& other) noexcept = default;
SavedRun::~SavedRun() = default;

RunId SavedRun::id() const { return journal_->id(); }
MaybeError SavedRun::record() { return journal_->record(run_); }
SavedRun::Due SavedRun::snapshot_due() const { return journal_->snapshot_due(run_); }
MaybeError SavedRun::snapshot() { return journal_->is_live() ? journal_->snapshot(run_) : std::nullopt; }
MaybeError SavedRun::leave() { return journal_->snapshot(run_); }
MaybeError SavedRun::save_slot(int slot) { return journal_->save_slot(run_, slot); }
MaybeError SavedRun::finish(std::string_view morgue) { return journal_->finish(run_, morgue); }

Store::Store(Clock clock) : folder_(std::make_unique<Folder>()), clock_(std::move(clock)) {}
Store::Store(std::string folder, Access access, Clock clock)
    : folder_(std::make_unique<Folder>(std::move(folder), access == Access::read_write)), clock_(std::move(clock)) {}
Store::Store(Store&& other) noexcept = default;
Store::~Store() = default;

bool Store::in_memory() const { return folder_->in_memory(); }

std::optional<Time> Store::now() const { return clock_ ? std::optional{clock_()} : std::nullopt; }

SavedRun Store::begin(Run run) { return {std::move(run), std::make_unique<Journal>(*folder_, clock_, std::nullopt)}; }

// The snapshot's own summary will do, unless the run went on after it or something is amiss.
Result<Summary> Store::summary(const Content& content, RunId id) const {
    std::optional<Heading> heading = last_heading(*folder_, id);
    const Result<std::string> journal = folder_->read(layout::journal(id), max_recording_bytes);
    if (heading && journal && journal->ends_with(checkpoint_line(heading->progress.at)))
        return std::move(heading->summary);

    const Result<Recovery> recovery = recover(*folder_, content, id);
    if (recovery) return summary_of(recovery->run, id, heading ? heading->summary.time : std::nullopt);
    if (heading && recovery.error().code == ErrorCode::missing_pack) return std::move(heading->summary);
    return recovery.error();
}

std::vector<RunEntry> Store::runs(const Content& content) const {
    std::vector<RunEntry> entries;
    for (const RunId id : layout::unfinished(*folder_))
        entries.push_back({id, summary(content, id), folder_->is_locked(layout::run(id))});
    return entries;
}

std::optional<RunId> Store::newest() const {
    const std::vector<RunId> ids = layout::unfinished(*folder_);
    return ids.empty() ? std::nullopt : std::optional{ids.front()};
}

std::vector<PackName> Store::packs_of(RunId id) const {
    if (std::optional<Heading> heading = last_heading(*folder_, id)) return std::move(heading->summary.packs);
    const Result<std::string> journal = folder_->read(layout::journal(id), max_recording_bytes);
    return journal ? packs_of_recording(*journal) : std::vector<PackName>{};
}

Result<Opened> Store::open(const Content& content, RunId id) {
    Result<disk::Descriptor> lock = folder_->lock(layout::run(id));
    if (!lock) return lock.error();
    Result<Recovery> recovery = recover(*folder_, content, id);
    if (!recovery) return recovery.error();
    auto journal = std::make_unique<Journal>(*folder_, clock_, id, std::move(*lock), *recovery);
    return Opened{{std::move(recovery->run), std::move(journal)}, std::move(recovery->faults), recovery->rules_changed};
}

MaybeError Store::abandon(RunId id) {
    const Result<disk::Descriptor> lock = folder_->lock(layout::run(id));
    return lock ? folder_->remove(layout::run(id)) : lock.error();
}

Result<Summary> Store::slot(int slot) const {
    const Result<std::string> text = folder_->read(layout::slot(slot), max_save_bytes);
    Result<Heading> heading = text ? read_heading(*text) : text.error();
    if (!heading) return heading.error().in(folder_->shown(layout::slot(slot)));
    return std::move(heading->summary);
}

// None if the run has moved on from where it was saved, or is gone.
std::optional<Result<Opened>> Store::resume_at(const Run& saved, RunId id, SavedRun* current) {
    if (current != nullptr && current->id() == id) {
        if (current->run().checkpoint() != saved.checkpoint()) return std::nullopt;
        return Opened{std::move(*current), {}};
    }
    const Result<Recovery> recovery = recover(*folder_, saved.content(), id);
    if (!recovery || recovery->run.checkpoint() != saved.checkpoint()) return std::nullopt;
    if (const MaybeError failure = current != nullptr ? current->leave() : std::nullopt) return *failure;
    return open(saved.content(), id);
}

Result<Opened> Store::load_slot(const Content& content, int slot, SavedRun* current) {
    const Result<std::string> text = folder_->read(layout::slot(slot), max_save_bytes);
    Result<Snapshot> snapshot = text ? read_snapshot(content, *text) : text.error();
    if (!snapshot) return snapshot.error().in(folder_->shown(layout::slot(slot)));
    const Heading heading = snapshot->heading;
    Run run = run_of(content, std::move(*snapshot));
    if (auto resumed = resume_at(run, heading.summary.id, current)) return std::move(*resumed);

    // Trying the same fight again and again should not leave a run behind each time.
    const bool rewinds_practice = current != nullptr && current->run().labels().practice &&
                                  current->journal_->family() == heading.progress.family &&
                                  current->run().view().seed() == heading.summary.seed;
    if (current != nullptr && !rewinds_practice)
        if (const MaybeError failure = current->leave()) return *failure;

    if (!run.labels().practice) run.mark_practice();
    SavedRun kept(std::move(run), std::make_unique<Journal>(*folder_, clock_, heading.progress.family));
    // The old try goes only once the new one is safe.
    if (!kept.snapshot() && rewinds_practice) current->journal_->discard();
    return Opened{std::move(kept), {}, heading.progress.edition != edition_of(content)};
}

}  // namespace ark::run
