#pragma once

#include "gen/level_draft.hpp"

// Fitting drawn rooms into a generated level.
namespace ark::gen {

struct DrawnCell {
    Point at;
    const Legend* legend;
    int vault;  // Counted from 1.
};

// What the vaults that were set into a site hold, and ask of the rest of it.
struct Vaults {
    std::vector<VaultId> ids;
    std::vector<DrawnCell> cells;  // Those with more to them than terrain.
    std::vector<ItemId> keys;      // One for each lock whose key is not drawn with it.
    std::optional<Point> goal;     // The doorstep of the vault where the level ends.
};

// The vaults that the place asks for.
std::vector<VaultId> planned_vaults(const PlaceDef& place, Dice& dice);

// Takes room for the vault from the site's plots, and draws it there. False if it does not fit.
bool set_vault(LevelDraft& level, VaultId id, Vaults& vaults);

void set_random_vaults(LevelDraft& level, const PlaceDef& place, Vaults& vaults);

}  // namespace ark::gen
