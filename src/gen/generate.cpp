#include "gen/generate.hpp"

#include "gen/ends.hpp"
#include "gen/layouts.hpp"
#include "gen/patches.hpp"
#include "gen/populate.hpp"
#include "gen/stencil.hpp"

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

bool set_vaults(Site& site, const PlaceDef& def, int attempt, Vaults& vaults) {
    if (attempt == last_attempt) return true;
    for (const VaultId id : planned_vaults(def, site.dice))
        if (!set_vault(site, id, vaults)) return false;
    if (attempt < attempts_as_asked) set_random_vaults(site, def, vaults);
    return true;
}

void lay_out(Site& site) {
    switch (site.region.layout) {
        case Layout::rooms: lay_out_rooms(site); break;
        case Layout::caves: lay_out_caves(site); break;
        case Layout::halls: lay_out_halls(site); break;
        case Layout::platforms: lay_out_platforms(site); break;
    }
}

Place furnish(Site& site, const Vaults& vaults, const BitGrid& transparent, std::uint32_t seed, PlaceId id) {
    const PlaceDef& def = site.content[id];
    if (!vaults.goal) site.terrain[site.goal] = site.region.materials.stairs;
    lay_patches(site);

    Place place;
    place.id = id;
    place.start = site.start;
    place.dark = def.dark ? BitGrid{site.size(), true} : choose_darkness(site);
    place.terrain = site.terrain;
    Stock stock{site.content, seed, place};
    for (const DrawnCell& cell : vaults.cells) stock.add_drawn(cell.at, *cell.legend);
    place_loot(site, def, seed, vaults.keys, stock);
    BitGrid haunts = haunts_of(site, transparent);
    for (const FloorItem& item : place.items) haunts.set(item.at, false);
    place_groups(site, def, haunts, place.dark, stock);
    stock.finish();
    return place;
}

}  // namespace

Place make_place(const Content& content, std::uint32_t seed, PlaceId id) {
    const PlaceDef& def = content[id];
    if (!def.sketch.map.rows.empty() || !def.region) return draw_place(content, seed, id, def.sketch);

    const RegionDef& region = content[*def.region];
    Dice dice = Dice::stream(seed, def.key, "layout");
    for (int attempt = 0;; ++attempt) {
        Site site{content, region, def.depth, dice, size_for(region, attempt)};
        Vaults vaults;
        if (!set_vaults(site, def, attempt, vaults)) continue;
        lay_out(site);
        const BitGrid transparent = transparent_cells(site);
        if (choose_ends(site, vaults, transparent) || attempt == last_attempt)
            return furnish(site, vaults, transparent, seed, id);
    }
}

Place draw_place(const Content& content, std::uint32_t seed, PlaceId id, const Sketch& sketch) {
    const Stencil stencil{content, sketch};
    const Size size{std::max(stencil.size().width, 1), std::max(stencil.size().height, 1)};
    Place place;
    place.id = id;
    place.terrain = Grid<TerrainId>{size, content.tuning.floor};
    place.dark = BitGrid{size, content[id].dark};
    Stock stock{content, seed, place};
    stencil.for_each([&](Point cell) {
        place.terrain[cell] = stencil.terrain(cell);
        if (stencil.glyph(cell) == '@') place.start = cell;
        if (const Legend* const legend = stencil.legend(cell)) stock.add_drawn(cell, *legend);
    });
    stock.finish();
    return place;
}

}  // namespace ark::gen
