#pragma once

#include "base/grid/bit_grid.hpp"
#include "base/grid/grid.hpp"
#include "base/stable_list.hpp"
#include "world/actor.hpp"

// One level or location: its cells, creatures, items and timers, and the indexes derived from them.
namespace ark {

struct FloorItem {
    Point at;
    Item item;
    int price = 0;  // Above 0 while it is a merchant's.
    bool discarded = false;
    int offer = 0;  // Above 0 while it is one of several with that number, of which only one can be had.
    std::optional<ActorId> owner{};  // In a party, each hero has a copy of a find, which no other sees.
    ARK_FIELDS(FloorItem, at, item, price, discarded, offer, owner);

    bool is_for(ActorId hero) const { return owner.value_or(hero) == hero; }
};

struct PlacedSpot {
    Point at;
    SpotId spot;
    ARK_FIELDS(PlacedSpot, at, spot);
};

struct CloudCell {
    Point at;
    CloudId cloud;
    int volume = 0;
    ARK_FIELDS(CloudCell, at, cloud, volume);
};

namespace timer {

// The cell radiates, or at `ends` decays, if it still is this terrain.
struct Burn {
    static constexpr std::string_view tag = "burn";
    Point at;
    TerrainId terrain;
    std::optional<Turn> ends;
    ARK_FIELDS(Burn, at, terrain, ends);
};
// The cell is judged by how many neighbours are this terrain.
struct Grow {
    static constexpr std::string_view tag = "grow";
    Point at;
    TerrainId terrain;
    ARK_FIELDS(Grow, at, terrain);
};
struct Fuse {
    static constexpr std::string_view tag = "fuse";
    Point at;
    ScriptId script;
    std::optional<ActorId> actor;
    Cause cause;
    ARK_FIELDS(Fuse, at, script, actor, cause);
};
// Harm that a script has announced.
struct Blow {
    static constexpr std::string_view tag = "blow";
    Point at;
    Amount amount;
    std::optional<ElementId> element;
    Cause cause;
    ARK_FIELDS(Blow, at, amount, element, cause);
};

}  // namespace timer

using Timer = std::variant<timer::Burn, timer::Grow, timer::Fuse, timer::Blow>;

// What is due in one world turn, in the order it was asked for.
struct TurnTimers {
    Turn turn = 0;
    std::vector<Timer> timers;
    ARK_FIELDS(TurnTimers, turn, timers);
};

struct MemoryIndex {
    BitGrid known;
    BitGrid walkable;  // Remembered as open ground or as a door that needs no key.
    BitGrid hazards;   // Remembered as a chasm, trap or other hazard.
    BitGrid stairs;
    BitGrid fleeting;  // Remembered as something that decays, such as fire.
    BitGrid opaque;
    BitGrid solid;
    BitGrid chasms;
    BitGrid wares;
    BitGrid offers;
    BitGrid outdated;  // Cells where a look would change the memory.
};

// What one hero remembers of a place.
struct Memory {
    Grid<TerrainId> terrain;       // Unset where never seen.
    std::vector<FloorItem> items;  // By cell, in reading order.
    std::vector<Resident> residents;
    std::vector<Haunt> haunts;
    std::vector<LastSeen> last_seen;  // By id, with those in sight now.
    Derived<MemoryIndex> index;
    ARK_FIELDS(Memory, terrain, items, residents, haunts, last_seen, index);
};

// What a terrain's definition comes to, for the questions that are asked of many cells.
ARK_ENUM(TerrainFlag, transparent, open, door, chasm, hazard, water, glowing,  // As the grids of PlaceIndex,
         walkable, hazard_to_heroes, stairs, fleeting,                         // and of MemoryIndex.
         fuel,      // Reacts to an element that some terrain radiates.
         radiator,  // Radiates for good.
         grower, acts_on_entry, acts_on_stay)
using TerrainFlags = EnumSet<TerrainFlag>;

struct PlaceIndex {
    std::vector<TerrainFlags> terrain_flags;  // By terrain.
    BitGrid transparent;
    BitGrid open;   // Not solid.
    BitGrid doors;  // Solid, but open to any hand.
    BitGrid chasms;
    BitGrid hazards;  // Terrain that monsters avoid; traps are not among them.
    BitGrid fumes;    // Clouds that everyone avoids.
    BitGrid water;
    BitGrid glowing;
    BitGrid occupied;
    BitGrid littered;                 // Holds an item.
    Grid<std::uint32_t> occupant;     // Position in `actors`, where occupied.
    Grid<std::uint16_t> cloud_cell;   // Position in `clouds` plus one, or 0.
    std::vector<std::uint32_t> busy;  // Positions of the monsters that are awake or have a status, ascending.
    bool has_turn_triggers = false;
    bool has_dark = false;  // These two may stay true for longer than they hold.
    bool has_allies = false;
};

struct ItemIndex {
    std::vector<std::uint32_t> by_cell;  // Positions in `items`: by cell, and within one ascending.
};

struct Place {
    PlaceId id;
    Grid<TerrainId> terrain;
    BitGrid dark;
    Point start;
    StableList<Actor> actors;  // By id. A birth moves none of the others.
    std::vector<FloorItem> items;
    std::vector<PlacedSpot> spots;
    std::vector<Way> ways;
    std::vector<CloudCell> clouds;
    std::vector<TurnTimers> schedule;  // By turn.
    std::vector<Memory> memories;      // One for each hero.
    Turn turns_spent = 0;
    std::optional<Turn> left_at;  // When the heroes left, while the place is kept.
    Derived<PlaceIndex> index;
    Derived<ItemIndex> item_index;
    ARK_FIELDS(Place, id, terrain, dark, start, actors, items, spots, ways, clouds, schedule, memories, turns_spent,
               left_at, index, item_index);

    Size size() const { return terrain.size(); }
    TerrainFlags flags_at(Point cell) const { return index.terrain_flags[terrain[cell].index]; }
};

}  // namespace ark
