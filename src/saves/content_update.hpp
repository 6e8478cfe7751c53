#pragma once

#include "content/libraries.hpp"
#include "saves/common.hpp"

// Brings a run that is taken up again to the content that is installed now, or leaves it with what it was played with.
namespace ark::saves {

ARK_ENUM(UpdateResult,
         unchanged,  // Or changed in nothing that this run can meet.
         updated,
         modded,        // Updated, by a pack that the hall will list it apart for.
         without_pack,  // Updated, as nothing was kept of a pack that is gone.
         pack_missing,  // In these three cases it goes on with the content that was kept.
         pack_broken, does_not_fit)

struct ContentUpdate {
    UpdateResult result = UpdateResult::unchanged;
    std::string detail{};  // The pack, the pack's problem, or the key or field that does not fit.
};

ContentUpdate update_content(run::Run& run, Libraries& libraries);

}  // namespace ark::saves
