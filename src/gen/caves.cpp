#include "base/distance_field.hpp"
#include "gen/layouts.hpp"
#include "gen/links.hpp"
#include "gen/plots.hpp"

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
void lay_out_caves(Site& site) {
    divide(site.plots, {9, 6}, {19, 12}, site.dice);
    const Size size = site.size();
    BitGrid chambers{size};
    BitGrid hearts{size};
    for (const Rect plot : site.plots) {
        const Rect room = room_of(plot);
        fill_oval(chambers, room);
        fill_oval(hearts, room.inset(room.width / 4, room.height / 3));
    }
    BitGrid cave = noise(size, site.dice);
    BitGrid lean = noise(size, site.dice);
    lean &= noise(size, site.dice);
    cave = (cave | (lean & chambers)) - (lean - chambers);
    for (int round = 0; round < 2; ++round) cave = smoothed((cave & site.rock) | hearts);
    cave = (cave | hearts) & site.rock;

    DistanceField from_hearts{cave, hearts};
    from_hearts.spread_fully();
    site.carve(from_hearts.reached());
    if (site.region.materials.pillar) {
        BitGrid columns{size};
        BitGrid open = eroded(eroded(site.ground));
        while (const auto cell = random_cell(open, site.dice)) {
            fill(columns, {cell->x, cell->y, site.dice.between(1, 2), 1});
            fill(open, square_around(*cell, 5), false);
        }
        site.block(columns, *site.region.materials.pillar);
    }
    link(site, {.longest = 7, .detour = 18, .door_chance = 30, .wide_chance = 25});
    // Wear the straight tunnels down.
    BitGrid worn = site.passages.grown() & smoothed(site.ground.grown()) & noise(size, site.dice);
    worn &= noise(size, site.dice);
    site.carve(worn);
    square_corners(site);
}

}  // namespace ark::gen
