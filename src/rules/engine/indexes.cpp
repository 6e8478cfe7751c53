#include "rules/engine/indexes.hpp"

#include "rules/engine/creatures.hpp"

namespace ark::rules {
namespace {

bool is_walkable(const TerrainDef& terrain) { return !terrain.is.has(Ground::solid) || terrain.opens_freely(); }
bool is_hazard_to_heroes(const TerrainDef& terrain) {
    return terrain.is.has_any({Ground::hazard, Ground::trap, Ground::chasm});
}

void index_remembered(const TerrainDef& terrain, MemoryIndex& index, Point cell) {
    index.known.set(cell);
    index.fleeting.set(cell, terrain.decays.has_value());
    index.stairs.set(cell, terrain.is.has(Ground::stairs) && !terrain.sealed);
    index.walkable.set(cell, is_walkable(terrain));
    index.hazards.set(cell, is_hazard_to_heroes(terrain));
}

void index_memory(const Content& content, Memory& memory) {
    const Size size = memory.terrain.size();
    memory.index.known = memory.index.walkable = memory.index.hazards = BitGrid{size};
    memory.index.stairs = memory.index.fleeting = BitGrid{size};
    memory.index.outdated = BitGrid{size, true};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (const TerrainId seen = memory.terrain[{x, y}]; seen.is_set())
                index_remembered(content[seen], memory.index, {x, y});
}

// The grids that depend on terrain alone, each with whether this terrain belongs in it.
template <class Visit>
void for_each_layer(PlaceIndex& index, const TerrainDef& terrain, Visit&& visit) {
    visit(index.transparent, !terrain.is.has(Ground::opaque));
    visit(index.open, !terrain.is.has(Ground::solid));
    visit(index.doors, terrain.is.has(Ground::solid) && terrain.opens_freely());
    visit(index.chasms, terrain.is.has(Ground::chasm));
    visit(index.hazards, terrain.is.has(Ground::hazard) && !terrain.is.has(Ground::trap));
    visit(index.water, terrain.is.has(Ground::water));
    visit(index.glowing, terrain.is.has(Ground::glows));
}

// Each row is split by terrain first, so that a definition is read once a row and not once a cell.
void index_terrain(const Content& content, Place& place) {
    const Size size = place.size();
    std::vector<BitRow> cells_of(content.terrains.rows.size());
    std::vector<TerrainId> present;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width;) {
            const TerrainId terrain = place.terrain[{x, y}];
            const int first = x;
            while (x < size.width && place.terrain[{x, y}] == terrain) ++x;
            if (cells_of[terrain.index] == 0) present.push_back(terrain);
            cells_of[terrain.index] |= (column_bit(x - 1) << 1) - column_bit(first);
        }
        for (const TerrainId terrain : present) {
            const BitRow cells = std::exchange(cells_of[terrain.index], 0);
            for_each_layer(place.index, content[terrain],
                           [&](BitGrid& layer, bool belongs) { layer.row(y) |= belongs ? cells : 0; });
        }
        present.clear();
    }
}

}  // namespace

void index_place(const Content& content, Place& place) {
    PlaceIndex& index = place.index;
    const BitGrid none{place.size()};
    for_each_layer(index, content[content.tuning.wall], [&](BitGrid& layer, bool) { layer = none; });
    index.fumes = index.littered = none;
    index.occupant = Grid<std::uint32_t>{place.size()};
    index.puff = Grid<std::uint16_t>{place.size()};
    index.has_dark = place.dark.any();
    index_terrain(content, place);
    for (std::size_t slot = 0; slot < place.clouds.size(); ++slot) {
        index.puff[place.clouds[slot].at] = static_cast<std::uint16_t>(slot + 1);
        index_cell(content, place, place.clouds[slot].at);
    }
    for (const FloorItem& lying : place.items) index.littered.set(lying.at);
    for (Memory& memory : place.memories) index_memory(content, memory);
    index_actors(place);
}

void index_cell(const Content& content, Place& place, Point cell) {
    PlaceIndex& index = place.index;
    for_each_layer(index, content[place.terrain[cell]],
                   [&](BitGrid& layer, bool belongs) { layer.set(cell, belongs); });
    const std::size_t slot = index.puff[cell];
    const CloudDef* cloud = slot == 0 ? nullptr : &content[place.clouds[slot - 1].cloud];
    index.fumes.set(cell, cloud != nullptr && cloud->hazard);
    if (cloud != nullptr && cloud->opaque) index.transparent.set(cell, false);
}

void index_actors(Place& place) {
    PlaceIndex& index = place.index;
    index.occupied = BitGrid{place.size()};
    index.busy.clear();
    index.has_allies = false;
    std::uint32_t position = 0;
    for (const Actor& actor : place.actors) {
        if (actor.is_alive()) occupy(place, position);
        if (!actor.is_hero() && is_busy(actor)) index.busy.push_back(position);
        index.has_allies = index.has_allies || (!actor.is_hero() && side_of(actor) == Side::ally);
        ++position;
    }
}

void occupy(Place& place, std::size_t position) {
    const Point cell = place.actors[position].at;
    place.index.occupied.set(cell);
    place.index.occupant[cell] = static_cast<std::uint32_t>(position);
}

void mark_busy(Place& place, const Actor& monster) {
    if (monster.is_hero() || !monster.is_alive()) return;
    auto& busy = place.index.busy;
    const std::uint32_t position = place.index.occupant[monster.at];
    const auto slot = std::lower_bound(busy.begin(), busy.end(), position);
    if (slot == busy.end() || *slot != position) busy.insert(slot, position);
}

void outdate(Place& place, Point cell) {
    for (Memory& memory : place.memories) memory.index.outdated.set(cell);
}

void remember(const Content& content, const Place& place, Memory& memory, Point cell) {
    memory.index.outdated.set(cell, false);
    TerrainId& seen = memory.terrain[cell];
    if (seen.is_set()) std::erase_if(memory.items, [&](const FloorItem& lying) { return lying.at == cell; });
    seen = place.terrain[cell];
    index_remembered(content[seen], memory.index, cell);
    if (!place.index.littered[cell]) return;
    // Kept in reading order, so that looking twice changes nothing.
    auto slot = std::partition_point(memory.items.begin(), memory.items.end(),
                                     [&](const FloorItem& lying) { return lying.at < cell; });
    for (const FloorItem& lying : place.items)
        if (lying.at == cell) slot = memory.items.insert(slot, lying) + 1;
}

}  // namespace ark::rules
