#include "run/recovery.hpp"

#include "run/limits.hpp"
#include "run/playback.hpp"

namespace ark::run {

namespace {

// An older snapshot would not mend these, and playing on from one would fork a run that is whole.
bool is_final(const Error& fault) {
    return contains(std::array{ErrorCode::newer_format, ErrorCode::missing_pack, ErrorCode::unknown_key}, fault.code);
}

// A write that was cut off leaves a last line with no newline. It was never shown, so it does not count.
std::string whole_lines(std::string_view journal) {
    std::string lines(journal.substr(0, journal.rfind('\n') + 1));
    if (lines.find('\r') != std::string::npos) std::erase(lines, '\r');
    return lines;
}

class Recoverer {
public:
    Recoverer(const Folder& folder, const Content& content, RunId id)
        : folder_(&folder),
          content_(&content),
          id_(id),
          journal_(folder.read(layout::journal(id), max_recording_bytes)) {
        if (journal_) lines_ = whole_lines(*journal_);
    }

    Result<Recovery> run() {
        // Writing a new journal would destroy one that may be whole.
        if (!journal_ && journal_.error().code != ErrorCode::missing) return journal_.error();

        const std::vector<layout::SnapshotName> names = layout::snapshots(*folder_, id_);
        for (const layout::SnapshotName name : names) {
            const std::string path = layout::snapshot(id_, name);
            const Result<std::string> text = folder_->read(path, max_save_bytes);
            Result<Snapshot> snapshot = text ? read_snapshot(*content_, *text) : text.error();
            if (snapshot) return from_snapshot(std::move(*snapshot), name);
            faults_.push_back(snapshot.error().in(folder_->shown(path)));
            if (is_final(faults_.back())) return faults_.back();
        }
        return from_journal(names.empty() ? 0 : names.front().commands);
    }

private:
    Error in_journal(const Error& fault) const { return fault.in(folder_->shown(layout::journal(id_))); }

    Recovery finish(Run run, RunId family, std::size_t lines_used) {
        return {.run = std::move(run),
                .family = family,
                .faults = std::move(faults_),
                .journal = journal_ ? std::move(*journal_) : "",
                .journal_has_more = lines_used < lines_.size()};
    }

    Recovery from_snapshot(Snapshot snapshot, layout::SnapshotName name) {
        const Progress progress = snapshot.heading.progress;
        const bool rules_changed = progress.edition != edition_of(*content_);
        const std::string mark = checkpoint_line(progress.at);
        const std::size_t found = lines_.rfind(mark);
        const std::size_t offset = found == std::string::npos ? 0 : found + mark.size();

        Recovery recovery =
            offset == 0 || rules_changed ? without_tail(std::move(snapshot), offset) : with_tail(snapshot, offset);
        recovery.snapshot = name;
        recovery.rules_changed = rules_changed;
        return recovery;
    }

    // Under other rules the same commands could play another game, even a fatal one.
    Recovery without_tail(Snapshot snapshot, std::size_t offset) {
        if (offset == 0) faults_.push_back(in_journal({ErrorCode::gap}));
        else if (lines_.find("!\n", offset) != std::string::npos)
            faults_.push_back(in_journal({ErrorCode::other_rules}));
        const RunId family = snapshot.heading.progress.family;
        snapshot.recording = lines_.substr(0, offset);
        return finish(run_of(*content_, std::move(snapshot)), family, offset);
    }

    Recovery with_tail(const Snapshot& snapshot, std::size_t offset) {
        const auto& [summary, progress] = snapshot.heading;
        Playback playback(*content_, lines_, {snapshot.state, progress.at.commands, offset});
        playback.play_through();
        if (const MaybeError& failure = playback.failure()) faults_.push_back(in_journal(*failure));
        return finish(playback.to_run(summary.labels, progress.replays), progress.family,
                      playback.text_so_far().size());
    }

    // With no snapshot to stand on, the journal must hold throughout, and reach as far as the snapshots did.
    Result<Recovery> from_journal(int least_commands) {
        Result<Playback> playback = journal_ ? Playback::from_start(*content_, lines_) : journal_.error();
        if (playback) playback->play_through();
        MaybeError failure = playback ? playback->failure() : playback.error();
        if (!failure && playback->under_other_rules()) failure = Error{ErrorCode::other_rules};
        if (!failure && playback->commands() < least_commands) failure = Error{ErrorCode::gap};
        if (failure) return faults_.empty() ? in_journal(*failure) : faults_.front();
        return finish(playback->to_run({}, true), id_, lines_.size());
    }

    const Folder* folder_;
    const Content* content_;
    RunId id_;
    Result<std::string> journal_;
    std::string lines_;
    std::vector<Error> faults_;
};

}  // namespace

Result<Recovery> recover(const Folder& folder, const Content& content, RunId id) {
    return Recoverer(folder, content, id).run();
}

std::optional<Heading> last_heading(const Folder& folder, RunId id) {
    for (const layout::SnapshotName name : layout::snapshots(folder, id)) {
        const Result<std::string> text = folder.read(layout::snapshot(id, name), max_save_bytes);
        if (Result<Heading> heading = text ? read_heading(*text) : text.error()) return std::move(*heading);
    }
    return std::nullopt;
}

}  // namespace ark::run
