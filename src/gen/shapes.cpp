#include "gen/shapes.hpp"

namespace ark::gen {
namespace {

// Bit i of the index tells whether the neighbour at steps[i] is ground.
constexpr auto chokes = [] {
    std::array<unsigned, 8> touching{};
    for (std::size_t a = 0; a < steps.size(); ++a)
        for (std::size_t b = 0; b < steps.size(); ++b)
            if (distance(steps[a], steps[b]) <= 1) touching[a] |= 1U << b;
    std::array<bool, 256> table{};
    for (unsigned ground = 0; ground < table.size(); ++ground) {
        unsigned joined = ground & -ground;
        for (int round = 0; round < 4; ++round)
            for (std::size_t i = 0; i < touching.size(); ++i)
                if ((joined >> i & 1U) != 0) joined |= touching[i] & ground;
        table[ground] = joined != ground || ground == 0;
    }
    return table;
}();

}  // namespace

void fill(BitGrid& cells, Box rect, bool value) {
    const int left = std::max(rect.x, 0);
    const int right = std::min(rect.right(), cells.size().width - 1);
    if (left > right) return;
    const BitRow span = (column_bit(right) - column_bit(left)) | column_bit(right);
    for (int y = std::max(rect.y, 0); y <= std::min(rect.bottom(), cells.size().height - 1); ++y)
        cells.set_row(y, value ? cells.row(y) | span : cells.row(y) & ~span);
}

void fill_oval(BitGrid& cells, Box rect, bool value) {
    // In half cells from the centre, so that even and odd sizes are both symmetric.
    const auto is_inside = [&](int column, int row) {
        const int across = (2 * column + 1 - rect.width) * rect.height;
        const int down = (2 * row + 1 - rect.height) * rect.width;
        return across * across + down * down <= rect.area() * rect.area();
    };
    for (int row = 0; row < rect.height; ++row) {
        int margin = 0;
        while (2 * margin < rect.width && !is_inside(margin, row)) ++margin;
        fill(cells, {rect.x + margin, rect.y + row, rect.width - 2 * margin, 1}, value);
    }
}

void fill_octagon(BitGrid& cells, Box rect, int bevel) {
    for (int cut = 0; cut <= bevel; ++cut) fill(cells, rect.inset(cut, bevel - cut));
}

BitGrid eroded(const BitGrid& cells) {
    BitGrid result{cells.size()};
    for (int y = 1; y + 1 < cells.size().height; ++y) {
        const BitRow column = cells.row(y - 1) & cells.row(y) & cells.row(y + 1);
        result.set_row(y, column & column << 1 & column >> 1);
    }
    return result;
}

BitGrid noise(Size size, Dice& dice) {
    BitGrid result{size};
    for (int y = 0; y < size.height; ++y) {
        BitRow row = 0;
        for (int x = 0; x < size.width; x += 32) row |= BitRow{dice.next()} << x;
        result.set_row(y, row & result.full_row());
    }
    return result;
}

std::optional<Point> random_cell(const BitGrid& cells, Dice& dice) {
    // Most sets are dense enough for a few guesses to beat counting.
    for (int guess = 0; guess < 6; ++guess) {
        const int index = dice.below(cells.size().width * cells.size().height);
        const Point cell{index % cells.size().width, index / cells.size().width};
        if (cells[cell]) return cell;
    }
    const int total = cells.count();
    if (total == 0) return std::nullopt;
    return cells.nth(dice.below(total));
}

bool is_choke(const BitGrid& ground, Point cell) {
    unsigned around = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) around |= static_cast<unsigned>(ground[cell + steps[i]]) << i;
    return chokes[around];
}

}  // namespace ark::gen
