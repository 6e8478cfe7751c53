#pragma once

#include <string>

#include "content/defs/sketch.hpp"

// Definitions that steer the level generator: regions, vaults, monster groups and loot.
namespace ark {

struct Palette {
    Colour wall = Colour::slate;
    Colour floor = Colour::grey;
    Colour light = Colour::amber;
    ARK_FIELDS(Palette, wall, floor, light);
};

ARK_ENUM(Layout, rooms, caves, halls, platforms)

// What a layout is built of, beside the tuning's wall and floor. It does without what is not given.
struct Materials {
    static constexpr bool inlined = true;
    TerrainId stairs;
    std::optional<TerrainId> door;
    std::optional<TerrainId> pillar;
    std::optional<TerrainId> shelf;
    std::optional<TerrainId> gap;     // Around platforms, and in the middle of some rooms.
    std::optional<TerrainId> bridge;  // Between platforms.
    ARK_FIELDS(Materials, stairs, door, pillar, shelf, gap, bridge);
};

// Blots of a terrain on the floor. A trap is a patch of one cell.
struct Patch {
    TerrainId terrain;
    std::optional<TerrainId> core;  // For the cells that the patch surrounds.
    Range count{1, 1};
    Range cells{1, 1};
    Range depths{1, 99};
    ARK_FIELDS(Patch, terrain, core, count, cells, depths);
};

// How a stretch of levels is generated.
struct RegionDef {
    static constexpr std::string_view table = "region";
    std::string key;
    Palette palette;
    Layout layout = Layout::rooms;
    Ranged<24, 128> width = 56;
    Ranged<16, 128> height = 26;
    Materials materials;
    std::vector<Patch> patches;  // Laid in order; none covers an earlier one.
    Percent dark;                // The chance that a room is unlit.
    Range threat;                // Spent on groups of monsters.
    Range loot;                  // Random items, beside finds, vaults and drops.
    Range gold_piles;
    Range gold{10, 20};  // In a pile.
    Range vaults;        // Random ones, beside those that a place asks for.
    ARK_FIELDS(RegionDef, key, palette, layout, width, height, materials, patches, dark, threat, loot, gold_piles, gold,
               vaults);
};

// Where something turns up by chance. With no regions, it never does.
struct Habitat {
    static constexpr bool inlined = true;
    std::vector<RegionId> regions;
    Range depths{1, 99};
    Amount weight = 10;
    ARK_FIELDS(Habitat, regions, depths, weight);
};

struct Member {
    MonsterId monster;
    Range count{1, 1};
    ARK_FIELDS(Member, monster, count);
};

// Monsters that are met together.
struct GroupDef {
    static constexpr std::string_view table = "group";
    std::string key;
    Habitat habitat;
    std::vector<Member> members;
    Ranged<1, 99> threat = 2;  // What it takes from a level's allowance.
    Percent awake = 25;        // The chance that it wanders from the start.
    ARK_FIELDS(GroupDef, key, habitat, members, threat, awake);
};

// Items that every run is sure to find: one for each depth listed. Each seed shuffles `items` once
// and deals from that deck, so none repeats until all have been dealt.
struct FindDef {
    static constexpr std::string_view table = "find";
    std::string key;
    std::vector<RegionId> regions;
    std::vector<ItemId> items;
    std::vector<Ranged<1, 99>> depths;
    Ranged<1, 99> hand = 3;  // For legends that `deal` from it, each depth begins this many cards further on.
    ARK_FIELDS(FindDef, key, regions, items, depths, hand);
};

// A drawn room that generators set into levels, turned and mirrored. Spaces are no part of it, and
// whatever on its rim is not plain wall, and can be walked or opened, is joined to the level.
struct VaultDef {
    static constexpr std::string_view table = "vault";
    std::string key;
    Sketch sketch;
    Habitat habitat;
    bool goal = false;  // The level ends here, far from the start, and gets no other stairs.
    ARK_FIELDS(VaultDef, key, sketch, habitat, goal);
};

// A monster that may come with any group.
struct Escort {
    MonsterId monster;
    Percent chance = 100;
    ARK_FIELDS(Escort, monster, chance);
};

// What the generator is asked for in one place.
struct Plan {
    static constexpr bool inlined = true;
    std::vector<VaultId> vaults;               // Always set in.
    std::vector<std::vector<VaultId>> one_of;  // So is one from each of these lists.
    std::optional<Range> threat;               // In place of the region's, as are the next two.
    std::optional<Range> loot;
    std::optional<Range> random_vaults;
    std::vector<GroupId> groups;  // Always met, on top of the threat.
    std::vector<Patch> patches;   // Laid before the region's.
    std::vector<Escort> escorts;
    ARK_FIELDS(Plan, vaults, one_of, threat, loot, random_vaults, groups, patches, escorts);
};

}  // namespace ark
