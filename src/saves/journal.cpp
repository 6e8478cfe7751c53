#include "saves/journal.hpp"

#include "base/strings.hpp"
#include "run/limits.hpp"
#include "saves/layout.hpp"

namespace ark::saves {

std::string whole_lines(std::string_view file) {
    return with_line_feeds(without_bom(file.substr(0, file.find_last_of("\r\n") + 1)));
}

// If claiming fails, so will the first write, which tells the player.
Journal::Journal(Storage& storage) : storage_(&storage) { claim_folder(); }

Journal::Journal(Storage& storage, RunId id, std::unique_ptr<storage::Lock> lock, std::string_view on_disk,
                 const run::CommandLog& log)
    : storage_(&storage), id_(id), lock_(std::move(lock)) {
    if (!on_disk.empty() && log.text_from(0).starts_with(on_disk)) file_size_ = taken_ = on_disk.size();
    layout::mark_played(storage, id);
}

MaybeError Journal::claim_folder() {
    lock_.reset();
    const Result<RunId> id = layout::claim_id(*storage_, layout::unfinished_run);
    if (!id) return id.error();
    id_ = *id;
    Result<std::unique_ptr<storage::Lock>> lock = storage_->lock(layout::unfinished_run(id_));
    if (!lock) return lock.error();
    lock_ = std::move(*lock);
    return layout::mark_played(*storage_, id_);
}

MaybeError Journal::write(const run::CommandLog& log, Durability durability) {
    if (log.size() > run::max_recording_bytes) return run::too_large(run::max_recording_bytes);
    unwritten_ += log.text_from(std::exchange(taken_, log.size()));
    if (!file_size_) return rewrite(log, durability);
    if (unwritten_.empty() && durability == Durability::quick) return std::nullopt;

    // Looking at the lock is left to the durable writes, which no turn waits for.
    const bool is_ours = durability == Durability::quick || holds_folder();
    MaybeError failure =
        is_ours ? storage_->append(layout::recording(layout::unfinished_run(id_)), *file_size_, unwritten_, durability)
                : Error{ErrorCode::missing};
    if (!failure) {
        file_size_ = taken_;
        unwritten_.clear();
    } else if (failure->code == ErrorCode::missing) {
        ++restarts_;
        file_size_.reset();
        unwritten_ = log.text_from(0);
        return rewrite(log, Durability::durable);
    }
    return failure;
}

// Afterwards the run's folder is locked, and holds no recording that has more than the run's own.
MaybeError Journal::clear_the_way() {
    if (!lock_) return claim_folder();
    const std::string folder = layout::unfinished_run(id_);
    const Result<std::string> found = storage_->read(layout::recording(folder), run::max_recording_bytes);
    const bool adds_nothing = found && unwritten_.starts_with(whole_lines(*found));
    if (holds_folder()) {
        if (found) return adds_nothing ? std::nullopt : layout::set_aside(*storage_, id_, *found);
        return found.error().code == ErrorCode::missing ? std::nullopt : MaybeError{found.error()};
    }
    // Another folder has taken its place: an earlier copy of this run, or else a run that must stay as it is.
    if (adds_nothing) {
        if (Result<std::unique_ptr<storage::Lock>> lock = storage_->lock(folder)) {
            lock_ = std::move(*lock);
            return layout::mark_played(*storage_, id_);
        }
    }
    return claim_folder();
}

MaybeError Journal::rewrite(const run::CommandLog& log, Durability durability) {
    if (MaybeError failure = clear_the_way()) return failure;
    const std::string path = layout::recording(layout::unfinished_run(id_));
    // Only a file that replaces nothing can do without waiting for the disk.
    if (storage_->exists(path)) durability = Durability::durable;
    if (MaybeError failure = storage_->write(path, unwritten_, durability)) return failure;
    file_size_ = log.size();
    unwritten_ = {};
    return std::nullopt;
}

MaybeError Journal::remove() {
    if (MaybeError failure = holds_folder() ? layout::remove_unfinished(*storage_, id_) : std::nullopt) return failure;
    lock_.reset();
    return std::nullopt;
}

}  // namespace ark::saves
