#include "gen/patches.hpp"

namespace ark::gen {
namespace {

class PatchLayer {
public:
    explicit PatchLayer(LevelDraft& level)
        : level_(level), bare_(level.ground - level.passages), doorways_(level.passages.grown()), blot_(level.size()) {
        fill(bare_, square_around(level.start, 1), false);
        fill(bare_, square_around(level.goal, 1), false);
    }

    void lay(const Patch& patch) {
        const int cells = level_.dice.roll(patch.cells);
        const bool is_furniture = level_.content[patch.terrain].is.has(Ground::solid);
        const BitGrid seeds = is_furniture ? bare_ - doorways_ : cells > 8 ? eroded(bare_) : bare_;
        const std::optional<Point> seed = random_cell(seeds, level_.dice);
        if (!seed) return;
        spread(*seed, cells, patch.terrain);
        if (patch.core) eroded(blot_).for_each([&](Point cell) { cover(cell, *patch.core); });
        fill(blot_, {0, 0, level_.size().width, level_.size().height}, false);
    }

private:
    // A cell is listed once for each neighbour in the blot, so hollows fill first and the edge stays soft.
    void spread(Point seed, int cells, TerrainId terrain) {
        edge_.assign(1, seed);
        while (cells > 0 && !edge_.empty()) {
            // Older entries are nearer the seed.
            const int reach = level_.dice.below(static_cast<int>(edge_.size()));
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
        const TerrainDef& def = level_.content[terrain];
        if (level_.ground[cell] && !is_safe_ground(def)) {
            if (is_choke(level_.ground, cell)) return false;
            level_.ground.set(cell, false);
        }
        level_.terrain[cell] = terrain;
        level_.water.set(cell, def.is.has(Ground::water));
        return true;
    }

    LevelDraft& level_;
    BitGrid bare_;
    BitGrid doorways_;
    BitGrid blot_;
    std::vector<Point> edge_;
};

}  // namespace

void lay_patches(LevelDraft& level, const Plan& plan) {
    PatchLayer layer{level};
    for (const std::vector<Patch>* patches : {&plan.patches, &level.region.patches})
        for (const Patch& patch : *patches)
            if (patch.depths.contains(level.depth))
                for (int left = level.dice.roll(patch.count); left > 0; --left) layer.lay(patch);
}

BitGrid choose_darkness(LevelDraft& level) {
    BitGrid unlit{level.size()};
    for (const Box plot : level.plots)
        if (!plot.contains(level.start) && level.dice.chance(level.region.dark)) fill(unlit, room_of(plot));
    // A wall between light and dark belongs to the light.
    const BitGrid lit = level.ground - unlit;
    return (unlit.grown() - lit.grown()) | (unlit & level.ground);
}

}  // namespace ark::gen
