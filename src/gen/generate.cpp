#include "gen/generate.hpp"

#include "base/lists.hpp"
#include "gen/layouts/layouts.hpp"
#include "gen/level_changes.hpp"
#include "gen/oriented_sketch.hpp"
#include "gen/patches.hpp"
#include "gen/populate.hpp"
#include "gen/start_and_goal.hpp"
#include "gen/ways.hpp"

namespace ark::gen {
namespace {

// Nearly every level comes out right at once. For a region too tight for what it asks, the attempts
// give up random vaults, then add room, and at the very last give up every vault.
constexpr int attempts_as_asked = 12;
constexpr int last_attempt = 40;

Size size_for(const RegionDef& region, int attempt) {
    const int extra = 6 * std::max(0, attempt - attempts_as_asked - 6);
    return {std::min(region.width + extra, max_map_side), std::min(region.height + extra, max_map_side)};
}

bool set_vaults(LevelDraft& level, const PlaceDef& def, int attempt, Vaults& vaults) {
    if (attempt == last_attempt) return true;
    for (const VaultId id : planned_vaults(def, level.dice))
        if (!set_vault(level, id, vaults)) return false;
    if (attempt < attempts_as_asked) set_random_vaults(level, def, vaults);
    return true;
}

void lay_out(LevelDraft& level) {
    switch (level.region.layout) {
        case Layout::rooms: lay_out_rooms(level); break;
        case Layout::caves: lay_out_caves(level); break;
        case Layout::halls: lay_out_halls(level); break;
        case Layout::platforms: lay_out_platforms(level); break;
    }
}

Place furnish(LevelDraft& level, const Vaults& vaults, const BitGrid& transparent, std::uint32_t seed,
              const LevelOrder& order) {
    const PlaceDef& def = order.place;
    const std::vector<PlaceId> ways = choose_ways(def, seed);
    if (!vaults.goal) set_stairs(level, count_of(ways));
    lay_patches(level, def.plan);

    Place place;
    place.id = order.id;
    place.start = level.start;
    place.dark = def.dark ? BitGrid{level.size(), true} : choose_darkness(level);
    place.terrain = level.terrain;
    Populator populator{level.content, seed, place};
    for (const DrawnCell& cell : vaults.cells) populator.add_drawn(cell.at, *cell.legend, cell.vault);
    assign_ways(level.content, place, ways);
    place_loot(level, def, vaults.keys, populator);
    swap_items(level.content, order.swaps, place);
    BitGrid monster_cells = monster_cells_of(level, transparent);
    for (const FloorItem& item : place.items) monster_cells.set(item.at, false);
    place_groups(level, def, monster_cells, place.dark, populator);
    populator.finish();
    return place;
}

}  // namespace

Place make_place(const Content& content, std::uint32_t seed, PlaceId id, std::span<const ComplicationId> complications,
                 int extra_heroes) {
    if (const PlaceDef& usual = content[id]; !usual.sketch.map.rows.empty() || !usual.region)
        return draw_place(content, seed, id, usual.sketch);

    const LevelOrder order = order_for(content, id, complications, extra_heroes);
    const PlaceDef& def = order.place;
    const RegionDef& region = order.region;
    Dice dice = Dice::stream(seed, def.key, "layout");
    for (int attempt = 0;; ++attempt) {
        LevelDraft level{content, region, def.depth, dice, size_for(region, attempt)};
        Vaults vaults;
        if (!set_vaults(level, def, attempt, vaults)) continue;
        lay_out(level);
        const BitGrid transparent = transparent_cells(level);
        if (choose_ends(level, vaults, transparent) || attempt == last_attempt)
            return furnish(level, vaults, transparent, seed, order);
    }
}

Place draw_place(const Content& content, std::uint32_t seed, PlaceId id, const Sketch& sketch) {
    const OrientedSketch oriented{content, sketch};
    const Size size{std::max(oriented.size().width, 1), std::max(oriented.size().height, 1)};
    Place place;
    place.id = id;
    place.terrain = Grid<TerrainId>{size, content.tuning.floor};
    place.dark = BitGrid{size, content[id].dark};
    Populator populator{content, seed, place};
    oriented.for_each([&](Point cell) {
        place.terrain[cell] = oriented.terrain(cell);
        if (oriented.glyph(cell) == '@') place.start = cell;
        if (const Legend* const legend = oriented.legend(cell)) populator.add_drawn(cell, *legend);
    });
    assign_ways(content, place, choose_ways(content[id], seed));
    populator.finish();
    return place;
}

}  // namespace ark::gen
