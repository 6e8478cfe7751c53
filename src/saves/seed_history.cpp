#include "saves/seed_history.hpp"

#include <fmt/format.h>

#include "saves/hall.hpp"

namespace ark::saves {
namespace {

std::string seed_path(const run::Run& run, SeedUse use) {
    return fmt::format("seeds/{}-{}.{}", run.playing().campaign, run.view().seed(), name_of(use));
}

// As when a backup has brought back a run that has ended since.
bool has_ended_before(const Storage& storage, const run::Run& run, RunId id) {
    const Result<run::Heading> heading = read_hall_heading(storage, id);
    return heading && heading->summary.seed == run.view().seed() && heading->summary.campaign == run.playing().campaign;
}

}  // namespace

bool was_used(const Storage& storage, const run::Run& run, SeedUse use) { return storage.exists(seed_path(run, use)); }

MaybeError note_use(Storage& storage, const run::Run& run, SeedUse use) {
    if (run.labels().has(run::Label::scenario) || was_used(storage, run, use)) return std::nullopt;
    return storage.write(seed_path(run, use), "", Durability::durable);
}

bool is_scouted(const Storage& storage, const run::Run& run, RunId id) {
    return run::list_of(run.labels()) == run::HallList::fair &&
           (was_used(storage, run, SeedUse::played) || has_ended_before(storage, run, id));
}

}  // namespace ark::saves
