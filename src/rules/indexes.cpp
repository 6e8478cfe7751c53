#include "rules/indexes.hpp"

#include <numeric>

#include "base/lists.hpp"
#include "rules/creatures/creature_stats.hpp"

namespace ark::rules {
namespace {

bool is_free_offer(const FloorItem& lying) { return lying.offer > 0 && lying.price == 0; }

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

// Those of a terrain that is in none of a memory's grids, as an unknown cell is.
constexpr TerrainFlags blank_flags{TerrainFlag::transparent, TerrainFlag::open};

void index_remembered(TerrainFlags before, TerrainFlags now, MemoryIndex& index, Point cell) {
    const auto update = [&](BitGrid& cells, TerrainFlag flag) {
        if (now.has(flag) != before.has(flag)) cells.set(cell, now.has(flag) != blank_flags.has(flag));
    };
    index.known.set(cell);
    update(index.walkable, TerrainFlag::walkable);
    update(index.opaque, TerrainFlag::transparent);
    update(index.solid, TerrainFlag::open);
    update(index.chasms, TerrainFlag::chasm);
    update(index.hazards, TerrainFlag::hazard_to_heroes);
    update(index.stairs, TerrainFlag::stairs);
    update(index.fleeting, TerrainFlag::fleeting);
}

void index_memory(const std::vector<TerrainFlags>& terrain_flags, Memory& memory) {
    const Size size = memory.terrain.size();
    memory.index.known = memory.index.walkable = memory.index.hazards = BitGrid{size};
    memory.index.stairs = memory.index.fleeting = BitGrid{size};
    memory.index.opaque = memory.index.solid = memory.index.chasms = memory.index.wares = memory.index.offers =
        BitGrid{size};
    memory.index.outdated = BitGrid{size, true};
    for (const FloorItem& lying : memory.items) {
        if (lying.price > 0) memory.index.wares.set(lying.at);
        if (is_free_offer(lying)) memory.index.offers.set(lying.at);
    }
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (const TerrainId seen = memory.terrain[{x, y}]; seen.is_set())
                index_remembered(blank_flags, terrain_flags[seen.index], memory.index, {x, y});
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

auto cell_of_item(const Place& place) {
    return [&place](std::uint32_t position) { return place.items[position].at; };
}

void index_items(Place& place) {
    std::vector<std::uint32_t>& by_cell = place.item_index.by_cell;
    by_cell.resize(place.items.size());
    std::iota(by_cell.begin(), by_cell.end(), 0U);
    std::ranges::sort(by_cell, {},
                      [&](std::uint32_t position) { return std::pair{place.items[position].at, position}; });
    for (const FloorItem& lying : place.items) place.index.littered.set(lying.at);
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
    index_items(place);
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

std::span<const std::uint32_t> positions_of_items(const Place& place, Point cell) {
    if (!place.index.littered[cell]) return {};
    const auto found = std::ranges::equal_range(place.item_index.by_cell, cell, {}, cell_of_item(place));
    return {found.begin(), found.end()};
}

void add_floor_item(Place& place, const FloorItem& lying) {
    std::vector<std::uint32_t>& by_cell = place.item_index.by_cell;
    by_cell.insert(std::ranges::upper_bound(by_cell, lying.at, {}, cell_of_item(place)),
                   static_cast<std::uint32_t>(place.items.size()));
    place.items.push_back(lying);
    place.index.littered.set(lying.at);
}

void remove_floor_item(Place& place, std::uint32_t position) {
    const Point cell = place.items[position].at;
    place.index.littered.set(cell, positions_of_items(place, cell).size() > 1);
    place.items.erase(place.items.begin() + static_cast<std::ptrdiff_t>(position));
    std::erase(place.item_index.by_cell, position);
    for (std::uint32_t& later : place.item_index.by_cell) later -= later > position ? 1U : 0U;
}

std::span<const FloorItem> remembered_items(const Memory& memory, Point first, Point last) {
    const auto begin = std::ranges::lower_bound(memory.items, first, {}, &FloorItem::at);
    return {begin, std::ranges::upper_bound(begin, memory.items.end(), last, {}, &FloorItem::at)};
}

void outdate(Place& place, Point cell) {
    for (Memory& memory : place.memories) memory.index.outdated.set(cell);
}

namespace {

void remember_if_unknown(const Place& place, Memory& memory, Point cell) {
    if (!memory.index.known[cell]) remember(place, memory, cell);
}

}  // namespace

// To see one of several ways or offers is to know them all, so that nobody chooses before knowing that there is a
// choice.
void remember(const Place& place, Memory& memory, Point cell) {
    memory.index.outdated.set(cell, false);
    const TerrainId before = std::exchange(memory.terrain[cell], place.terrain[cell]);
    const bool was_known = before.is_set();
    index_remembered(was_known ? place.index.terrain_flags[before.index] : blank_flags, place.flags_at(cell),
                     memory.index, cell);
    if (!was_known && find_by(place.ways, &Way::at, cell) != nullptr)
        for (const Way& way : place.ways) remember_if_unknown(place, memory, way.at);
    if (!was_known && !place.index.littered[cell]) return;
    std::vector<FloorItem> pile;
    const ActorId hero = hero_actor(static_cast<std::size_t>(&memory - place.memories.data()));
    for (const std::uint32_t position : positions_of_items(place, cell))
        if (place.items[position].is_for(hero)) pile.push_back(place.items[position]);
    memory.index.wares.set(cell, std::ranges::any_of(pile, [](const FloorItem& lying) { return lying.price > 0; }));
    memory.index.offers.set(cell, std::ranges::any_of(pile, is_free_offer));
    const auto old = std::ranges::equal_range(memory.items, cell, {}, &FloorItem::at);
    if (!std::ranges::equal(old, pile))
        memory.items.insert(memory.items.erase(old.begin(), old.end()), pile.begin(), pile.end());
    for (const FloorItem& lying : pile)
        if (!was_known && lying.offer > 0)
            for (const FloorItem& other : place.items)
                if (other.offer == lying.offer) remember_if_unknown(place, memory, other.at);
}

}  // namespace ark::rules
