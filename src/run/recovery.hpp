#pragma once

#include "run/layout.hpp"
#include "run/snapshot.hpp"

namespace ark::run {

// An unfinished run, pieced together from its newest sound snapshot and the journal after it.
struct Recovery {
    Run run;
    RunId family{};
    std::optional<layout::SnapshotName> snapshot{};  // The one that it rests on.
    bool rules_changed = false;
    std::vector<Error> faults{};  // Of the files that it had to do without.
    // The journal's text, and whether it holds anything that the run's recording does not.
    std::string journal{};
    bool journal_has_more = false;
};

// Only reads.
Result<Recovery> recover(const Folder& folder, const Content& content, RunId id);

// Of the newest snapshot that can be read.
std::optional<Heading> last_heading(const Folder& folder, RunId id);

}  // namespace ark::run
