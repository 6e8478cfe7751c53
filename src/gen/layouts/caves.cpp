#include "base/grid/distance_field.hpp"
#include "gen/layouts/layouts.hpp"
#include "gen/layouts/links.hpp"
#include "gen/layouts/plots.hpp"

namespace ark::gen {
namespace {

// For each column, a count from 0 to 3.
struct BitSum {
    BitRow ones;
    BitRow twos;
};

BitSum add_bits(BitRow a, BitRow b, BitRow c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

// Each cell sides with the majority of the nine around it, a whole row at a time.
BitGrid smoothed(const BitGrid& cells) {
    BitGrid result{cells.size()};
    for (int y = 1; y + 1 < cells.size().height; ++y) {
        const BitSum column = add_bits(cells.row(y - 1), cells.row(y), cells.row(y + 1));
        const BitSum low = add_bits(column.ones << 1, column.ones, column.ones >> 1);
        const BitSum high = add_bits(column.twos << 1, column.twos, column.twos >> 1);
        // The count is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos.
        result.set_row(y, (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones));
    }
    return result;
}

}  // namespace

// Plain noise smooths into one shapeless cavern. Leaning it towards floor in each plot, and towards
// rock between them, gives chambers with necks.
void lay_out_caves(LevelDraft& level) {
    divide(level.plots, {9, 6}, {19, 12}, level.dice);
    const Size size = level.size();
    BitGrid chambers{size};
    BitGrid hearts{size};
    for (const Box plot : level.plots) {
        const Box room = room_of(plot);
        fill_oval(chambers, room);
        fill_oval(hearts, room.inset(room.width / 4, room.height / 3));
    }
    BitGrid cave = noise(size, level.dice);
    BitGrid lean = noise(size, level.dice);
    lean &= noise(size, level.dice);
    cave = (cave | (lean & chambers)) - (lean - chambers);
    for (int round = 0; round < 2; ++round) cave = smoothed((cave & level.rock) | hearts);
    cave = (cave | hearts) & level.rock;

    DistanceField from_hearts{cave, hearts};
    from_hearts.spread_fully();
    level.carve(from_hearts.reached());
    if (level.region.materials.pillar) {
        BitGrid columns{size};
        BitGrid open = eroded(eroded(level.ground));
        while (const auto cell = random_cell(open, level.dice)) {
            fill(columns, {cell->x, cell->y, level.dice.between(1, 2), 1});
            fill(open, square_around(*cell, 5), false);
        }
        level.block(columns, *level.region.materials.pillar);
    }
    link(level, {.longest = 7, .detour = 18, .door_chance = 30, .wide_chance = 25});
    // Wear the straight tunnels down.
    BitGrid worn = level.passages.grown() & smoothed(level.ground.grown()) & noise(size, level.dice);
    worn &= noise(size, level.dice);
    level.carve(worn);
    square_corners(level);
}

}  // namespace ark::gen
