#pragma once

#include "run/folder.hpp"
#include "run/summary.hpp"

// Where a store keeps what. No name that a player typed is ever part of a path.
namespace ark::run::layout {

std::string slot(int number);

std::string run(RunId id);
std::string journal(RunId id);
// Holds a number that is higher the later the run was opened.
std::string played(RunId id);

std::string hall(RunId id);
std::string hall_summary(RunId id);
std::string hall_morgue(RunId id);
std::string hall_recording(RunId id);

struct SnapshotName {
    std::uint32_t serial = 0;
    int commands = 0;
    auto operator<=>(const SnapshotName&) const = default;
};

std::string snapshot(RunId id, SnapshotName name);
// The newest first.
std::vector<SnapshotName> snapshots(const Folder& folder, RunId id);

// Those that have anything to resume, the last played first.
std::vector<RunId> unfinished(const Folder& folder);
std::vector<RunId> finished(const Folder& folder);
RunId next_id(const Folder& folder);
MaybeError mark_played(Folder& folder, RunId id);
// Keeps a copy of a damaged journal beside it.
MaybeError set_aside(Folder& folder, RunId id, std::string journal);

}  // namespace ark::run::layout
