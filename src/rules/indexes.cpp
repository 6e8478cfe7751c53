#include "rules/indexes.hpp"

#include "base/lists.hpp"
#include "rules/creatures/creature_stats.hpp"

namespace ark::rules {
namespace {

TerrainFlags flags_of(const TerrainDef& terrain, const std::vector<ElementId>& radiated) {
    const auto is = [&](Ground quality) { return terrain.is.has(quality); };
    TerrainFlags terrain_flags;
    const auto note = [&](TerrainFlag flag, bool holds) {
        if (holds) terrain_flags.add(flag);
    };
    note(TerrainFlag::transparent, !is(Ground::opaque));
    note(TerrainFlag::open, !is(Ground::solid));
    note(TerrainFlag::door, is(Ground::solid) && terrain.opens_freely());
    note(TerrainFlag::chasm, is(Ground::chasm));
    note(TerrainFlag::hazard, is(Ground::hazard) && !is(Ground::trap));
    note(TerrainFlag::water, is(Ground::water));
    note(TerrainFlag::glowing, is(Ground::glows));
    note(TerrainFlag::walkable, !is(Ground::solid) || terrain.opens_freely());
    note(TerrainFlag::hazard_to_heroes, terrain.is.has_any({Ground::hazard, Ground::trap, Ground::chasm}));
    note(TerrainFlag::stairs, is(Ground::stairs) && !terrain.sealed);
    note(TerrainFlag::fleeting, terrain.decays.has_value());
    note(TerrainFlag::fuel,
         std::ranges::any_of(terrain.reactions, [&](const Reaction& one) { return contains(radiated, one.to); }));
    note(TerrainFlag::radiator, terrain.radiates && !terrain.decays);
    note(TerrainFlag::grower, terrain.grows.has_value());
    note(TerrainFlag::acts_on_entry, is(Ground::chasm) || !terrain.on_enter.empty());
    note(TerrainFlag::acts_on_stay, is(Ground::chasm) || !terrain.on_stay.empty());
    return terrain_flags;
}

std::vector<TerrainFlags> flags_by_terrain(const Content& content) {
    std::vector<ElementId> radiated;
    for (const TerrainDef& terrain : content.terrains.rows)
        if (terrain.radiates) add_once(radiated, terrain.radiates->element);
    std::vector<TerrainFlags> terrain_flags;
    terrain_flags.reserve(content.terrains.rows.size());
    for (const TerrainDef& terrain : content.terrains.rows) terrain_flags.push_back(flags_of(terrain, radiated));
    return terrain_flags;
}

void index_remembered(TerrainFlags terrain_flags, MemoryIndex& index, Point cell) {
    index.known.set(cell);
    index.walkable.set(cell, terrain_flags.has(TerrainFlag::walkable));

    index.hazards.set(cell, terrain_flags.has(TerrainFlag::hazard_to_heroes));
    index.stairs.set(cell, terrain_flags.has(TerrainFlag::stairs));
    index.fleeting.set(cell, terrain_flags.has(TerrainFlag::fleeting));
}

void index_memory(const std::vector<TerrainFlags>& terrain_flags, Memory& memory) {
    const Size size = memory.terrain.size();
    memory.index.known = memory.index.walkable = memory.index.hazards = BitGrid{size};
    memory.index.stairs = memory.index.fleeting = BitGrid{size};
    memory.index.outdated = BitGrid{size, true};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (const TerrainId seen = memory.terrain[{x, y}]; seen.is_set())
                index_remembered(terrain_flags[seen.index], memory.index, {x, y});
}

// The grids that depend on terrain alone.
template <class Visit>
void for_each_layer(PlaceIndex& index, Visit&& visit) {
    visit(index.transparent, TerrainFlag::transparent);
    visit(index.open, TerrainFlag::open);
    visit(index.doors, TerrainFlag::door);
    visit(index.chasms, TerrainFlag::chasm);
    visit(index.hazards, TerrainFlag::hazard);
    visit(index.water, TerrainFlag::water);
    visit(index.glowing, TerrainFlag::glowing);
}

void index_terrain(Place& place) {
    static_assert(static_cast<int>(TerrainFlag::glowing) < 8, "the flags that have grids must fit in a byte");
    Grid<std::uint8_t> first_flags{place.size()};
    std::ranges::transform(place.terrain, first_flags.begin(),
                           [terrain_flags = place.index.terrain_flags.data()](TerrainId terrain) {
                               return static_cast<std::uint8_t>(terrain_flags[terrain.index].bits);
                           });
    for_each_layer(place.index, [&](BitGrid& layer, TerrainFlag flag) {
        layer = cells_with_bit(first_flags, static_cast<int>(flag));
    });
}

}  // namespace

void index_place(const Content& content, Place& place) {
    PlaceIndex& index = place.index;
    index.terrain_flags = flags_by_terrain(content);
    index.fumes = index.littered = BitGrid{place.size()};
    index.occupant = Grid<std::uint32_t>{place.size()};
    index.cloud_cell = Grid<std::uint16_t>{place.size()};
    index.has_turn_triggers = find_by(content[place.id].triggers, &Trigger::on, TriggerEvent::turn) != nullptr;
    index.has_dark = place.dark.any();
    index_terrain(place);
    for (std::size_t slot = 0; slot < place.clouds.size(); ++slot) {
        index.cloud_cell[place.clouds[slot].at] = static_cast<std::uint16_t>(slot + 1);
        index_cloud(content, place, place.clouds[slot].at);
    }
    for (const FloorItem& lying : place.items) index.littered.set(lying.at);
    for (Memory& memory : place.memories) index_memory(index.terrain_flags, memory);
    index_actors(place);
}

void index_cell(const Content& content, Place& place, Point cell) {
    const TerrainFlags terrain_flags = place.flags_at(cell);
    for_each_layer(place.index, [&](BitGrid& layer, TerrainFlag flag) { layer.set(cell, terrain_flags.has(flag)); });
    index_cloud(content, place, cell);
}

void index_cloud(const Content& content, Place& place, Point cell) {
    PlaceIndex& index = place.index;
    const std::size_t slot = index.cloud_cell[cell];
    const CloudDef* cloud = slot == 0 ? nullptr : &content[place.clouds[slot - 1].cloud];
    index.fumes.set(cell, cloud != nullptr && cloud->hazard);
    index.transparent.set(cell,
                          place.flags_at(cell).has(TerrainFlag::transparent) && (cloud == nullptr || !cloud->opaque));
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

void remember(const Place& place, Memory& memory, Point cell) {
    memory.index.outdated.set(cell, false);
    TerrainId& seen = memory.terrain[cell];
    if (seen.is_set()) std::erase_if(memory.items, [&](const FloorItem& lying) { return lying.at == cell; });
    seen = place.terrain[cell];
    index_remembered(place.flags_at(cell), memory.index, cell);
    if (!place.index.littered[cell]) return;
    // Kept in reading order, so that looking twice changes nothing.
    auto slot = std::partition_point(memory.items.begin(), memory.items.end(),
                                     [&](const FloorItem& lying) { return lying.at < cell; });
    for (const FloorItem& lying : place.items)
        if (lying.at == cell) slot = memory.items.insert(slot, lying) + 1;
}

}  // namespace ark::rules
