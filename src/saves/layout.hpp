#pragma once

#include "saves/common.hpp"

// Where a store keeps what. No name that a player typed is ever part of a path.
namespace ark::saves::layout {

std::string slot(int number);
std::string content(std::uint64_t fingerprint);
std::string bug_report(std::uint64_t number);

// A run's folder, while it is unfinished and once it is in the hall.
std::string unfinished_run(RunId id);
std::string finished_run(RunId id);
// In either.
std::string recording(const std::string& folder);
std::string keyframe(const std::string& folder, int commands);
std::vector<int> keyframes(const Storage& storage, const std::string& folder);  // Ascending.

std::string summary(RunId id);
std::string morgue(RunId id);

struct SnapshotName {
    std::uint32_t serial = 0;
    int commands = 0;
    auto operator<=>(const SnapshotName&) const = default;
};
std::string snapshot(RunId id, SnapshotName name);
// The newest first.
std::vector<SnapshotName> snapshots(const Storage& storage, RunId id);

bool can_resume(const Storage& storage, RunId id);
// Any one that can be resumed.
std::optional<RunId> any_unfinished(const Storage& storage);
// All those, the last played first.
std::vector<RunId> unfinished(const Storage& storage);
std::vector<RunId> finished(const Storage& storage);

// Makes the folder for an id that no run has ever had.
Result<RunId> claim_id(Storage& storage, std::string (*folder_of)(RunId));
// Deletes an unfinished run. Its id is not given out again, or a restored copy could mingle with another run.
MaybeError remove_unfinished(Storage& storage, RunId id);
MaybeError mark_played(Storage& storage, RunId id);
// Keeps a copy of a recording that is about to be replaced.
MaybeError set_aside(Storage& storage, RunId id, std::string_view text);

}  // namespace ark::saves::layout
