#include "gen/patches.hpp"

namespace ark::gen {
namespace {

class PatchLayer {
public:
    explicit PatchLayer(Site& site)
        : site_(site), bare_(site.ground - site.passages), doorways_(site.passages.grown()), blot_(site.size()) {
        fill(bare_, square_around(site.start, 1), false);
        fill(bare_, square_around(site.goal, 1), false);
    }

    void lay(const Patch& patch) {
        const int cells = site_.dice.roll(patch.cells);
        const bool is_furniture = site_.content[patch.terrain].is.has(Ground::solid);
        const BitGrid seeds = is_furniture ? bare_ - doorways_ : cells > 8 ? eroded(bare_) : bare_;
        const std::optional<Point> seed = random_cell(seeds, site_.dice);
        if (!seed) return;
        spread(*seed, cells, patch.terrain);
        if (patch.core) eroded(blot_).for_each([&](Point cell) { cover(cell, *patch.core); });
        fill(blot_, {0, 0, site_.size().width, site_.size().height}, false);
    }

private:
    // A cell is listed once for each neighbour in the blot, so hollows fill first and the edge stays soft.
    void spread(Point seed, int cells, TerrainId terrain) {
        edge_.assign(1, seed);
        while (cells > 0 && !edge_.empty()) {
            // Older entries are nearer the seed.
            const int reach = site_.dice.below(static_cast<int>(edge_.size()));
            const auto chosen = edge_.begin() + reach * 2 / 3;
            const Point cell = *chosen;
            edge_.erase(chosen);
            if (!bare_[cell] || !cover(cell, terrain)) continue;
            bare_.set(cell, false);
            blot_.set(cell);
            --cells;
            for (std::size_t i = 0; i < 4; ++i)
                if (bare_[cell + steps[i]]) edge_.push_back(cell + steps[i]);
        }
    }

    bool cover(Point cell, TerrainId terrain) {
        const TerrainDef& def = site_.content[terrain];
        if (site_.ground[cell] && !is_safe_ground(def)) {
            if (is_choke(site_.ground, cell)) return false;
            site_.ground.set(cell, false);
        }
        site_.terrain[cell] = terrain;
        site_.water.set(cell, def.is.has(Ground::water));
        return true;
    }

    Site& site_;
    BitGrid bare_;
    BitGrid doorways_;
    BitGrid blot_;
    std::vector<Point> edge_;
};

}  // namespace

void lay_patches(Site& site) {
    PatchLayer layer{site};
    for (const Patch& patch : site.region.patches)
        if (patch.depths.contains(site.depth))
            for (int left = site.dice.roll(patch.count); left > 0; --left) layer.lay(patch);
}

BitGrid choose_darkness(Site& site) {
    BitGrid unlit{site.size()};
    for (const Rect plot : site.plots)
        if (!plot.contains(site.start) && site.dice.chance(site.region.dark)) fill(unlit, room_of(plot));
    // A wall between light and dark belongs to the light.
    const BitGrid lit = site.ground - unlit;
    return (unlit.grown() - lit.grown()) | (unlit & site.ground);
}

}  // namespace ark::gen
