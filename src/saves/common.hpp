#pragma once

#include "run/summary.hpp"
#include "storage/storage.hpp"

// A player's saved, finished and recorded runs, over any Storage. Start reading at store.hpp.
namespace ark::saves {

using run::Error;
using run::ErrorCode;
using run::MaybeError;
using run::Result;
using run::RunId;
using storage::Durability;
using storage::Storage;

}  // namespace ark::saves
