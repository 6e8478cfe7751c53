#include "saves/store.hpp"

#include "base/hash.hpp"
#include "run/limits.hpp"
#include "run/opening.hpp"
#include "saves/keyframes.hpp"
#include "saves/recovery.hpp"
#include "saves/seed_history.hpp"

namespace ark::saves {
namespace {

// An update since the slot was saved may have changed the run's hash, but has left the old one in its recording.
bool stands_at(const run::Run& run, const run::Run& slot, const run::Checkpoint& saved) {
    return run.commands() == slot.commands() &&
           (run.hash() == slot.hash() || run.recording().find(run::checkpoint_line(saved)) != std::string::npos);
}

}  // namespace

Store::Store(std::unique_ptr<Storage> storage, Libraries& libraries, std::string_view release_1, run::Clock clock)
    : storage_(std::move(storage)),
      content_(*storage_, libraries, release_1),
      context_{*storage_, content_, std::move(clock)} {}

Store::~Store() = default;

std::optional<run::Time> Store::now() const { return context_.clock ? std::optional{context_.clock()} : std::nullopt; }

const Library& Store::library_for(const run::Summary& summary) {
    Problems problems;
    const Library* installed = content_.libraries().with(summary.packs, problems);
    const bool is_whole = installed != nullptr && !run::find_missing_pack(installed->content, summary.packs);
    return is_whole ? *installed : content_.find(summary.version, summary.packs);
}

Opened Store::adopt(run::Run run, std::optional<RunId> family) {
    run::Labels before = run.labels();
    before.remove(run::Label::practice);
    const bool would_scout = run.labels().has(run::Label::practice) && run::list_of(before) == run::HallList::fair &&
                             !was_used(*storage_, run, SeedUse::played);
    ContentUpdate update = update_content(run, content_.libraries());
    run.note_checkpoint();
    return {.saved = {context_, std::move(run), Journal(*storage_), family},
            .update = std::move(update),
            .would_scout = would_scout};
}

Opened Store::begin(run::Run run) {
    if (run.labels().has(run::Label::practice)) return adopt(std::move(run), std::nullopt);
    if (run.labels().has(run::Label::daily)) {
        if (was_used(*storage_, run, SeedUse::daily) || was_used(*storage_, run, SeedUse::played))
            run.add_label(run::Label::daily_retry);
        note_use(*storage_, run, SeedUse::daily);
    }
    const View view = run.view();
    if ((view.twist() && !run.labels().has(run::Label::daily)) ||
        (view.rank() > 0 && view.rank() > records(run.playing().campaign).open_rank()))
        run.add_label(run::Label::practice);
    Libraries& libraries = content_.libraries();
    if (!run.labels().has(run::Label::scenario) &&
        libraries.is_modded(libraries.library_of(run.content()), run.playing()))
        run.add_label(run::Label::modded);
    return {{context_, std::move(run), Journal(*storage_), std::nullopt}};
}

Opened Store::begin_copy(run::Run run, std::optional<RunId> earlier) {
    const int commands = run.commands();
    Opened opened = run.labels().has(run::Label::party)
                        ? Opened{{context_, std::move(run), Journal(*storage_), std::nullopt}}
                        : begin(std::move(run));
    // The old copy goes only once the new one is safe.
    if (opened.saved.snapshot() || !earlier) return opened;
    const Result<Recovery> old = recover(*storage_, *earlier, content_.finder());
    if (old && old->run.commands() <= commands && old->run.view().seed() == opened.saved.run().view().seed())
        abandon(*earlier);
    return opened;
}

Result<std::string> Store::keep_for_bug_report(std::string_view recording) {
    // A host that kept sending wrong hashes must not fill the disk.
    constexpr std::uint64_t most_kept = 16;
    const std::string path = layout::bug_report(hash_bytes(recording) % most_kept);
    if (const MaybeError failure = storage_->write(path, recording, Durability::durable)) return *failure;
    return storage_->location(path);
}

bool Store::has_runs() {
    if (!known_run_ || !layout::can_resume(*storage_, *known_run_)) known_run_ = layout::any_unfinished(*storage_);
    return known_run_.has_value();
}

// The snapshot's own summary will do, unless the run went on after it or something is amiss.
Result<run::Summary> Store::summary(RunId id) {
    std::optional<run::Heading> heading = last_heading(*storage_, id);
    const Result<std::string> journal =
        storage_->read(layout::recording(layout::unfinished_run(id)), run::max_recording_bytes);
    if (heading && journal && journal->ends_with(run::checkpoint_line(heading->progress.at)))
        return std::move(heading->summary);

    const Result<Recovery> recovery = recover(*storage_, id, content_.finder());
    if (recovery) return summary_of(recovery->run, id, heading ? heading->summary.time : std::nullopt);
    if (heading && recovery.error().code == ErrorCode::missing_pack) return std::move(heading->summary);
    return recovery.error();
}

std::vector<RunEntry> Store::runs() {
    std::vector<RunEntry> entries;
    for (const RunId id : layout::unfinished(*storage_))
        entries.push_back({id, summary(id), storage_->is_locked(layout::unfinished_run(id))});
    return entries;
}

std::optional<RunId> Store::newest() const {
    const std::vector<RunId> ids = layout::unfinished(*storage_);
    return ids.empty() ? std::nullopt : std::optional{ids.front()};
}

Result<Opened> Store::open(RunId id) {
    Result<std::unique_ptr<storage::Lock>> lock = storage_->lock(layout::unfinished_run(id));
    if (!lock) return lock.error();
    Result<Recovery> recovery = recover(*storage_, id, content_.finder());
    if (!recovery) return recovery.error();

    run::Run& run = recovery->run;
    const std::size_t recovered = run.log().size();
    ContentUpdate update = update_content(run, content_.libraries());
    if (run.version() != run::version_of(run.content())) run.note_checkpoint();
    const bool found_scouted = !run.has_ended() && is_scouted(*storage_, run, id);
    if (found_scouted) run.add_label(run::Label::scouted);

    Journal journal(*storage_, id, std::move(*lock), recovery->journal, run.log());
    const bool is_as_saved = recovery->damaged.empty() && run.log().size() == recovered;
    SavedRun saved(context_, std::move(run), std::move(journal), recovery->family);
    if (recovery->snapshot) saved.rests_on(*recovery->snapshot, is_as_saved);
    return Opened{std::move(saved), std::move(recovery->damaged), std::move(update), found_scouted};
}

MaybeError Store::abandon(RunId id) {
    const Result<std::unique_ptr<storage::Lock>> lock = storage_->lock(layout::unfinished_run(id));
    return lock ? layout::remove_unfinished(*storage_, id) : lock.error();
}

Result<run::Summary> Store::slot(int slot) const {
    const Result<std::string> text = storage_->read(layout::slot(slot), run::max_save_bytes);
    Result<run::Heading> heading = text ? run::read_heading(*text) : text.error();
    if (!heading) return heading.error().in(storage_->location(layout::slot(slot)));
    return std::move(heading->summary);
}

// None if the run has moved on from where it was saved, or is gone.
std::optional<Result<Opened>> Store::resume_at(const run::Run& slot, const run::Heading& heading, SavedRun* current) {
    const RunId id = heading.summary.id;
    if (current != nullptr && current->id() == id) {
        if (!stands_at(current->run(), slot, heading.progress.at)) return std::nullopt;
        return Opened{std::move(*current)};
    }
    const Result<Recovery> recovery = recover(*storage_, id, content_.finder());
    if (!recovery || !stands_at(recovery->run, slot, heading.progress.at)) return std::nullopt;
    if (const MaybeError failure = current != nullptr ? current->leave() : std::nullopt) return *failure;
    return open(id);
}

Result<Opened> Store::load_slot(int slot, SavedRun* current) {
    const Result<std::string> text = storage_->read(layout::slot(slot), run::max_save_bytes);
    Result<run::Snapshot> snapshot = text ? run::read_snapshot(*text, content_.finder()) : text.error();
    if (!snapshot) return snapshot.error().in(storage_->location(layout::slot(slot)));

    const run::Heading heading = snapshot->heading;
    run::Run run = run::run_of(std::move(*snapshot));
    if (auto resumed = resume_at(run, heading, current)) return std::move(*resumed);

    // Trying the same fight again and again should not leave a run behind each time.
    const bool rewinds_practice = current != nullptr && current->run().labels().has(run::Label::practice) &&
                                  current->family() == heading.progress.family &&
                                  current->run().view().seed() == heading.summary.seed;
    if (current != nullptr && !rewinds_practice)
        if (const MaybeError failure = current->leave()) return *failure;

    run.add_label(run::Label::practice);
    Opened opened = adopt(std::move(run), heading.progress.family);
    // The old try goes only once the new one is safe.
    if (!opened.saved.snapshot() && rewinds_practice) current->discard();
    return opened;
}

Result<std::string> Store::morgue(RunId id) const { return storage_->read(layout::morgue(id), run::max_save_bytes); }

std::string Store::hall_location(RunId id) const { return storage_->location(layout::finished_run(id)); }

Result<std::string> Store::recording(RunId finished) const {
    return storage_->read(layout::recording(layout::finished_run(finished)), run::max_recording_bytes);
}

Result<run::Replay> Store::replay(RunId finished) {
    Result<std::string> text = recording(finished);
    return text ? replay(std::move(*text), layout::finished_run(finished)) : text.error();
}

Result<run::Replay> Store::replay(const SavedRun& saved) { return replay(saved.run().recording(), saved.folder()); }

Result<run::Replay> Store::replay(std::string recording, const std::string& folder) {
    return run::Replay::of(
        std::move(recording), content_.finder(),
        folder.empty() ? run::FindKeyframe{} : keyframe_finder(*storage_, folder, content_.finder()));
}

}  // namespace ark::saves
