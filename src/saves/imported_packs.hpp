#pragma once

#include "content/libraries.hpp"
#include "saves/common.hpp"

// The zipped packs that a player has imported in the game. They are kept beside the saves, each under its id.
namespace ark::saves {

// They count as installed from now on. The storage must last for as long as the libraries are asked for packs.
void shelve_imported_packs(Libraries& libraries, const Storage& storage);

std::vector<std::string> imported_pack_ids(const Storage& storage);  // Sorted.
// In place of an earlier one with that id.
MaybeError keep_imported_pack(Storage& storage, const std::string& id, std::string_view zip);
MaybeError remove_imported_pack(Storage& storage, const std::string& id);

}  // namespace ark::saves
