#include "gen/start_and_goal.hpp"

#include "base/grid/distance_field.hpp"
#include "base/grid/sight.hpp"

namespace ark::gen {
namespace {

constexpr int quiet_radius = 5;  // No foe begins this close to the start, even through a wall.
constexpr int quiet_walk = 9;

void remove_surroundings(BitGrid& cells, Point centre, const BitGrid& transparent) {
    fill(cells, square_around(centre, quiet_radius), false);
    sight_from(transparent, centre).for_each([&](Point seen) {
        if (cells[seen]) cells.set(seen, false);
    });
}

// A walk over all the ground from one cell.
class Trek {
public:
    Trek(const BitGrid& ground, Point from) : field_(ground, from) { field_.spread_fully(); }

    bool covers(const BitGrid& ground) const { return field_.reached() == ground; }

    // The farthest of a few random cells: far, but not always in a corner.
    std::optional<Point> far_cell(const BitGrid& among, Dice& dice) const {
        std::optional<Point> best;
        for (int sample = 0; sample < 24; ++sample) {
            const std::optional<Point> cell = random_cell(among, dice);
            if (!best || field_[*cell] > field_[*best]) best = cell;
        }
        return best;
    }

    int operator[](Point cell) const { return field_[cell]; }

private:
    DistanceField field_;
};

bool is_guard(const Content& content, const Legend& legend) {
    return legend.random_monster || (legend.monster && content[*legend.monster].side == Side::foe);
}

}  // namespace

bool choose_ends(LevelDraft& level, const Vaults& vaults, const BitGrid& transparent) {
    const BitGrid roomy = eroded(level.ground) - level.passages;
    const std::optional<Point> anywhere = random_cell(roomy.any() ? roomy : level.ground, level.dice);
    if (!anywhere) return false;
    level.start = level.goal = *anywhere;
    if (vaults.goal) level.goal = *vaults.goal;
    else level.goal = Trek{level.ground, *anywhere}.far_cell(roomy, level.dice).value_or(*anywhere);

    BitGrid safe = roomy;
    for (const DrawnCell& cell : vaults.cells)
        if (is_guard(level.content, *cell.legend)) remove_surroundings(safe, cell.at, transparent);
    const Trek from_goal{level.ground, level.goal};
    level.start = from_goal.far_cell(safe, level.dice).value_or(level.goal);
    // A vault may be a short cut, so the two must also lie far apart as the crow flies.
    const int span = level.size().width + level.size().height;
    return from_goal.covers(level.ground) && from_goal[level.start] >= span / 3 &&
           distance(level.start, level.goal) >= span / 4;
}

BitGrid monster_cells_of(const LevelDraft& level, const BitGrid& transparent) {
    DistanceField walk{level.ground, level.start};
    for (int wave = 0; wave < quiet_walk; ++wave) walk.spread();
    BitGrid monster_cells = level.ground - level.passages - walk.reached();
    remove_surroundings(monster_cells, level.start, transparent);
    fill(monster_cells, square_around(level.goal, 1), false);
    return monster_cells;
}

BitGrid transparent_cells(const LevelDraft& level) {
    std::vector<std::uint8_t> is_clear;
    is_clear.reserve(level.content.terrains.rows.size());
    for (const TerrainDef& terrain : level.content.terrains.rows)
        is_clear.push_back(terrain.is.has(Ground::opaque) ? 0 : 1);
    Grid<std::uint8_t> clear{level.size()};
    std::ranges::transform(level.terrain, clear.begin(),
                           [table = is_clear.data()](TerrainId terrain) { return table[terrain.index]; });
    return cells_with_bit(clear, 0);
}

}  // namespace ark::gen
