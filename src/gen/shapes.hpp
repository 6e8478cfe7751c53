#pragma once

#include "base/dice.hpp"
#include "base/grid/bit_grid.hpp"

// Boxes and other sets of cells that layouts are made of.
namespace ark::gen {

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width - 1; }
    int bottom() const { return y + height - 1; }
    int area() const { return width * height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool contains(Point cell) const { return Size{width, height}.contains(cell - Point{x, y}); }
    Box inset(int across, int down) const { return {x + across, y + down, width - 2 * across, height - 2 * down}; }
};

inline Box square_around(Point centre, int radius) { return Box{centre.x, centre.y, 1, 1}.inset(-radius, -radius); }

// These three leave out whatever lies beyond the grid.
void fill(BitGrid& cells, Box rect, bool value = true);
void fill_oval(BitGrid& cells, Box rect, bool value = true);
// With `bevel` cells cut off each corner.
void fill_octagon(BitGrid& cells, Box rect, int bevel);

// The cells whose eight neighbours are all in the set.
BitGrid eroded(const BitGrid& cells);

// Each cell is in it with an even chance.
BitGrid noise(Size size, Dice& dice);

std::optional<Point> random_cell(const BitGrid& cells, Dice& dice);

// Whether the neighbours of a cell need it to reach each other. If not, no walk needs it.
bool is_choke(const BitGrid& ground, Point cell);

// One element, or null if none has any weight.
template <class List, class Weigh>
auto* pick_weighted(const List& list, Dice& dice, Weigh&& weight_of) {
    std::vector<int> totals;
    totals.reserve(list.size());
    int total = 0;
    for (const auto& one : list) totals.push_back(total += weight_of(one));
    return total > 0 ? &list[std::ranges::upper_bound(totals, dice.below(total)) - totals.begin()] : nullptr;
}

}  // namespace ark::gen
