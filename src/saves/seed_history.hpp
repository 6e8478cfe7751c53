#pragma once

#include "saves/common.hpp"

// Which seeds the player has already seen something of, so that the hall can tell a first try from a later one.
// It is a file for each, and stays when a run is deleted.
namespace ark::saves {

ARK_ENUM(SeedUse,
         daily,   // A daily run has begun with it.
         played)  // A run with it has ended, or one that is not in the fair list has been played.

bool was_used(const Storage& storage, const run::Run& run, SeedUse use);
MaybeError note_use(Storage& storage, const run::Run& run, SeedUse use);

// Whether this run of the fair list is no longer the only look that the player has had at its seed.
bool is_scouted(const Storage& storage, const run::Run& run, RunId id);

}  // namespace ark::saves
