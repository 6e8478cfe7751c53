#include "gen/vaults.hpp"

#include "base/lists.hpp"
#include "gen/layouts/plots.hpp"
#include "gen/oriented_sketch.hpp"
#include "gen/populator.hpp"

namespace ark::gen {
namespace {

// A cell just outside a vault from which it is entered, relative to its corner.
struct Doorstep {
    Point at;
    Point outward;
};

std::vector<Doorstep> doorsteps_of(const Content& content, const OrientedSketch& oriented) {
    std::vector<Doorstep> doorsteps;
    oriented.for_each([&](Point cell) {
        if (oriented.glyph(cell) == ' ') return;
        const TerrainDef& terrain = content[oriented.terrain(cell)];
        if (!terrain.opens_to && !is_safe_ground(terrain)) return;
        for (std::size_t i = 0; i < 4; ++i)
            if (oriented.glyph(cell + steps[i]) == ' ') doorsteps.push_back({cell + steps[i], steps[i]});
    });
    return doorsteps;
}

// The vault with its doorsteps, relative to its corner.
Box footprint_of(Size size, const std::vector<Doorstep>& doorsteps) {
    Point first;
    Point last{size.width - 1, size.height - 1};
    for (const auto& [step, outward] : doorsteps) {
        first = {std::min(first.x, step.x), std::min(first.y, step.y)};
        last = {std::max(last.x, step.x), std::max(last.y, step.y)};
    }
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

// Cuts the footprint out of a plot, and gives the vault's corner. Each door has `clearance` cells of
// map before it, since one that faces the border needs a dull corridor all the way round.
std::optional<Point> claim_plot(LevelDraft& level, Box footprint, const std::vector<Doorstep>& doorsteps,
                                int clearance) {
    const Box* const plot = pick_weighted(level.plots, level.dice, [&](Box one) {
        return one.width >= footprint.width && one.height >= footprint.height ? one.area() : 0;
    });
    if (plot == nullptr) return std::nullopt;
    const Box inside = Box{0, 0, level.size().width, level.size().height}.inset(1, 1);
    const int first_corner = level.dice.below(4);
    for (int corner = first_corner; corner < first_corner + 4; ++corner) {
        const Box claim{(corner & 1) == 0 ? plot->x : plot->right() + 1 - footprint.width,
                        (corner & 2) == 0 ? plot->y : plot->bottom() + 1 - footprint.height, footprint.width,
                        footprint.height};
        const Point origin{claim.x - footprint.x, claim.y - footprint.y};
        if (!std::all_of(doorsteps.begin(), doorsteps.end(),
                         [&](Doorstep step) { return inside.contains(origin + step.at + step.outward * clearance); }))
            continue;
        cut_corner(level.plots, static_cast<std::size_t>(plot - level.plots.data()), claim);
        return origin;
    }
    return std::nullopt;
}

bool holds_more_than_terrain(const Legend& legend) {
    return legend.monster || legend.random_monster || legend.item || !legend.loot.empty() || legend.deal ||
           legend.spot || legend.dark;
}

void draw_vault(LevelDraft& level, const OrientedSketch& oriented, Point origin, Vaults& vaults) {
    std::vector<ItemId> locks;
    std::vector<ItemId> drawn_items;
    oriented.for_each([&](Point local) {
        const Point cell = origin + local;
        if (oriented.glyph(local) == ' ' || !level.rock[cell]) return;
        level.terrain[cell] = oriented.terrain(local);
        level.rock.set(cell, false);
        if (const auto key = level.content[level.terrain[cell]].needs) locks.push_back(*key);
        const Legend* const legend = oriented.legend(local);
        if (legend == nullptr || !holds_more_than_terrain(*legend)) return;
        vaults.cells.push_back({cell, legend, count_of(vaults.ids) + 1});
        if (legend->item) drawn_items.push_back(*legend->item);
    });
    for (const ItemId key : locks) {
        const auto drawn = std::find(drawn_items.begin(), drawn_items.end(), key);
        if (drawn == drawn_items.end()) vaults.keys.push_back(key);
        else drawn_items.erase(drawn);
    }
}

// Effects address spots across a whole place, so one vault's lever would work another's gate.
bool shares_spot(const VaultDef& vault, const std::vector<SpotId>& taken) {
    const auto is_taken = [&](const Legend& legend) { return legend.spot && contains(taken, *legend.spot); };
    return !taken.empty() && std::any_of(vault.sketch.legend.begin(), vault.sketch.legend.end(), is_taken);
}

}  // namespace

std::vector<VaultId> planned_vaults(const PlaceDef& place, Dice& dice) {
    std::vector<VaultId> planned = place.plan.vaults;
    for (const std::vector<VaultId>& choices : place.plan.one_of)
        if (!choices.empty()) planned.push_back(dice.pick(choices));
    return planned;
}

bool set_vault(LevelDraft& level, VaultId id, Vaults& vaults) {
    constexpr int tries = 14;
    const VaultDef& vault = level.content[id];
    OrientedSketch oriented{level.content, vault.sketch};
    for (int attempt = 0; attempt < tries; ++attempt) {
        oriented.orient(level.dice.below(OrientedSketch::orientations));
        // A vault that stands taller than most of the map would cut it in two.
        if (oriented.size().height > std::max(oriented.size().width, level.size().height / 2) && attempt + 1 < tries)
            continue;
        const std::vector<Doorstep> doorsteps = doorsteps_of(level.content, oriented);
        if (doorsteps.empty()) return false;
        const auto origin =
            claim_plot(level, footprint_of(oriented.size(), doorsteps), doorsteps, attempt < tries - 2 ? 4 : 0);
        if (!origin) continue;
        draw_vault(level, oriented, *origin, vaults);
        for (const Doorstep step : doorsteps) level.dig_passage(*origin + step.at);
        if (vault.goal) vaults.goal = *origin + doorsteps.front().at;
        vaults.ids.push_back(id);
        return true;
    }
    return false;
}

void set_random_vaults(LevelDraft& level, const PlaceDef& place, Vaults& vaults) {
    const std::vector<VaultDef>& all = level.content.vaults.rows;
    const auto id_of = [&](const VaultDef& vault) { return VaultId{static_cast<std::uint16_t>(&vault - all.data())}; };
    const int wanted = std::min(level.dice.roll(place.plan.random_vaults.value_or(level.region.vaults)), count_of(all));
    for (int i = 0; i < wanted; ++i) {
        std::vector<SpotId> taken;
        for (const DrawnCell& cell : vaults.cells)
            if (cell.legend->spot) add_once(taken, *cell.legend->spot);
        const VaultDef* const chosen = pick_weighted(all, level.dice, [&](const VaultDef& vault) {
            const int weight = weight_in(vault.habitat, place);
            if (weight == 0 || (vault.goal && vaults.goal)) return 0;
            return contains(vaults.ids, id_of(vault)) || shares_spot(vault, taken) ? 0 : weight;
        });
        if (chosen == nullptr) return;
        set_vault(level, id_of(*chosen), vaults);
    }
}

}  // namespace ark::gen
