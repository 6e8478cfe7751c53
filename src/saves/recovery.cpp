#include "saves/recovery.hpp"

#include "base/lists.hpp"
#include "run/limits.hpp"
#include "saves/journal.hpp"

namespace ark::saves {
namespace {

// An older snapshot would not mend these, and playing on from one would fork a run that is whole.
bool is_final(const Error& error) {
    return contains(std::array{ErrorCode::newer_format, ErrorCode::missing_pack, ErrorCode::unknown_key}, error.code);
}

// Past the snapshot's checkpoint. A change of content can leave the same one on both sides of its version line.
std::optional<std::size_t> offset_after(const run::Heading& heading, std::string_view journal) {
    const std::string checkpoint = run::checkpoint_line(heading.progress.at);
    const std::string version = run::version_line(heading.summary.version);
    for (auto at = journal.rfind(checkpoint); at != std::string_view::npos && at > 0;
         at = journal.rfind(checkpoint, at - 1)) {
        const std::size_t stated = journal.rfind("\n# rules ", at);
        if (stated == std::string_view::npos || journal.substr(stated + 1).starts_with(version))
            return at + checkpoint.size();
    }
    return std::nullopt;
}

class Recoverer {
public:
    // The snapshots are listed first: if another process is playing the run, the journal then reaches as far.
    Recoverer(const Storage& storage, RunId id, const run::FindContent& find_content)
        : storage_(&storage),
          find_content_(&find_content),
          id_(id),
          snapshots_(layout::snapshots(storage, id)),
          journal_path_(layout::recording(layout::unfinished_run(id))),
          journal_(storage.read(journal_path_, run::max_recording_bytes)),
          lines_(journal_ ? whole_lines(*journal_) : "") {}

    Result<Recovery> recover() {
        // Writing a new journal would destroy one that may be whole.
        if (!journal_ && journal_.error().code != ErrorCode::missing) return journal_.error();
        for (const layout::SnapshotName name : snapshots_) {
            const std::string path = layout::snapshot(id_, name);
            const Result<std::string> text = storage_->read(path, run::max_save_bytes);
            Result<run::Snapshot> snapshot = text ? run::read_snapshot(*text, *find_content_) : text.error();
            if (snapshot) {
                const RunId family = snapshot->heading.progress.family;
                return finish(from_snapshot(std::move(*snapshot)), family, name);
            }
            damaged_.push_back(snapshot.error().in(storage_->location(path)));
            if (is_final(damaged_.back())) return damaged_.back();
        }
        return from_journal();
    }

private:
    Error in_journal(const Error& error) const { return error.in(storage_->location(journal_path_)); }

    Recovery finish(run::Run run, RunId family, std::optional<layout::SnapshotName> snapshot) {
        return {std::move(run), family, snapshot, std::move(damaged_), journal_ ? std::move(*journal_) : ""};
    }

    // Under other rules the same commands can play another game, and that must not be the hero's death.
    static MaybeError play_on(run::Playback& playback) {
        const run::Bookmark start = playback.bookmark();
        playback.play_through();
        const View view{playback.content(), playback.state(), hero_actor(0)};
        const int last_alive = playback.commands() - 1;
        if (playback.is_exact() || !view.ending() || view.ending()->outcome == Outcome::won ||
            last_alive < start.moment.commands)
            return playback.failure();
        for (playback.jump(start); playback.commands() < last_alive;) playback.step();
        return Error{ErrorCode::other_rules, std::to_string(last_alive + 1)};
    }

    run::Run from_snapshot(run::Snapshot snapshot) {
        const std::optional<std::size_t> offset = offset_after(snapshot.heading, lines_);
        if (!offset) {
            damaged_.push_back(in_journal({ErrorCode::gap}));
            snapshot.recording = lines_;
            return run::run_of(std::move(snapshot));
        }
        run::Playback playback(lines_, *find_content_);
        playback.jump({snapshot.moment, *offset});
        if (const MaybeError failure = play_on(playback)) damaged_.push_back(in_journal(*failure));
        run::Run run = playback.to_run();
        for (const run::Label label : values_of<run::Label>)
            if (snapshot.heading.summary.labels.has(label)) run.add_label(label);
        return run;
    }

    // With no snapshot to stand on, the journal must hold throughout, and reach as far as the snapshots did.
    Result<Recovery> from_journal() {
        run::Playback playback(lines_, *find_content_);
        MaybeError failure = journal_ ? playback.start() : journal_.error();
        if (!failure) failure = play_on(playback);
        if (failure && failure->code == ErrorCode::other_rules && snapshots_.empty())
            damaged_.push_back(in_journal(*std::exchange(failure, std::nullopt)));
        if (!failure && !snapshots_.empty() && playback.commands() < snapshots_.front().commands)
            failure = Error{ErrorCode::gap};
        if (failure) return damaged_.empty() ? in_journal(*failure) : damaged_.front();
        return finish(playback.to_run(), id_, std::nullopt);
    }

    const Storage* storage_;
    const run::FindContent* find_content_;
    RunId id_;
    std::vector<layout::SnapshotName> snapshots_;
    std::string journal_path_;
    Result<std::string> journal_;
    std::string lines_;
    std::vector<Error> damaged_;
};

}  // namespace

Result<Recovery> recover(const Storage& storage, RunId id, const run::FindContent& find_content) {
    return Recoverer(storage, id, find_content).recover();
}

std::optional<run::Heading> last_heading(const Storage& storage, RunId id) {
    for (const layout::SnapshotName name : layout::snapshots(storage, id)) {
        const Result<std::string> text = storage.read(layout::snapshot(id, name), run::max_save_bytes);
        if (Result<run::Heading> heading = text ? run::read_heading(*text) : text.error()) return std::move(*heading);
    }
    return std::nullopt;
}

}  // namespace ark::saves
