#pragma once

#include "run/records.hpp"
#include "saves/common.hpp"

// The player's records. They are kept in one file, so that each run of the hall is read only once.
namespace ark::saves {

// Both take in the runs that the file does not know yet, which is all of them if it is lost or damaged.
void update_records(Storage& storage);
run::Records read_records(Storage& storage, std::string_view campaign);

}  // namespace ark::saves
