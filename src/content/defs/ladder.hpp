#pragma once

#include <string>

#include "content/defs/items.hpp"
#include "content/defs/regions.hpp"

// Definitions that give a campaign more to do after a win: complications, conducts and the score.
namespace ark {

inline constexpr int most_ranks = 99;

struct ItemSwap {
    ItemId item;
    ItemId becomes;
    ARK_FIELDS(ItemSwap, item, becomes);
};

// What is different about the generated levels of some depths.
struct LevelChange {
    Range depths{1, 99};
    std::vector<VaultId> vaults;  // These four are added to the place's own.
    std::vector<GroupId> groups;
    std::vector<Escort> escorts;
    std::vector<Patch> patches;
    Percent dark;                 // Added to the chance that a room is unlit.
    std::optional<Range> loot;    // In place of the place's.
    std::vector<ItemSwap> swaps;  // Of what lies about. Wares stay as they are.
    ARK_FIELDS(LevelChange, depths, vaults, groups, escorts, patches, dark, loot, swaps);
};

// A rule that holds for a whole run: one rank of a ladder, or a twist.
struct ComplicationDef {
    static constexpr std::string_view table = "complication";
    std::string key;
    std::optional<Passive> heroes;
    std::optional<Passive> foes;  // Kinds that are hostile by nature, but for bosses.
    std::optional<Passive> bosses;
    Effects begins;  // On each hero, once.
    std::vector<LevelChange> levels;
    ARK_FIELDS(ComplicationDef, key, heroes, foes, bosses, begins, levels);
};

// What a conduct can forbid. Potions, scrolls, wands and missiles count when used or thrown.
ARK_ENUM(Deed, blow, spell, skill, kill, potion, scroll, wand, missile, payment, enchantment, relic, talent, scar)

// Something that a hero may do without, for points.
struct ConductDef {
    static constexpr std::string_view table = "conduct";
    std::string key;
    EnumSet<Deed> forbids;
    Amount allows;  // So many of those deeds in all do not break it.
    Amount points;
    ARK_FIELDS(ConductDef, key, forbids, allows, points);
};

// What a campaign gives points for.
struct Scoring {
    Amount depth = 100;
    Ranged<0, 100> gold = 1;
    Amount branch;
    Amount win = 2000;
    Amount speed;  // For a win in `par` turns. It is in inverse proportion to the turns, up to twice this.
    Ranged<1, 99999> par = 5000;
    Percent rank;  // Added to the whole for each rank.
    ARK_FIELDS(Scoring, depth, gold, branch, win, speed, par, rank);
};

}  // namespace ark
