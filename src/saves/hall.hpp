#pragma once

#include "run/codec/snapshot.hpp"
#include "saves/common.hpp"

// The finished runs. An entry is written once, and nothing ever replaces it.
namespace ark::saves {

struct HallEntry {
    run::Summary summary;
    run::HallList list = run::HallList::fair;
    std::optional<int> position;  // From 1, within its list and campaign. Practice and scenarios have none.
};

struct Hall {
    std::vector<HallEntry> entries;  // By list, and then the best score first.
    std::vector<Error> damaged;      // Summaries that cannot be read.
};

Hall read_hall(const Storage& storage);
Result<run::Heading> read_hall_heading(const Storage& storage, RunId id);

// Under the id in its heading if that is free, and else under a new one.
Result<RunId> add_to_hall(Storage& storage, const run::Run& run, run::Heading heading, std::string_view morgue);
// Whether the entry with that id is this very game.
bool is_in_hall(const Storage& storage, RunId id, const run::Run& run);

// The keys of the campaigns that the hall has a run of. They are noted in a file, so this does not read the hall.
std::vector<std::string> finished_campaigns(Storage& storage);

}  // namespace ark::saves
