#pragma once

#include "run/codec/snapshot.hpp"
#include "saves/layout.hpp"

// Pieces an unfinished run together from its newest sound snapshot and the journal after it, with the content that
// it was played with. It only reads.
namespace ark::saves {

struct Recovery {
    run::Run run;
    RunId family{};
    std::optional<layout::SnapshotName> snapshot{};  // The one that it rests on.
    std::vector<Error> damaged{};                    // The files that it had to do without.
    std::string journal{};                           // As the file has it.
};

Result<Recovery> recover(const Storage& storage, RunId id, const run::FindContent& find_content);

// Of the newest snapshot that can be read.
std::optional<run::Heading> last_heading(const Storage& storage, RunId id);

}  // namespace ark::saves
