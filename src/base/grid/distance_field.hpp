#pragma once

#include <array>
#include <optional>

#include "base/enum_set.hpp"
#include "base/grid/bit_grid.hpp"

// Walking distances over a map, by a breadth-first search that moves whole rows of bits at once.
//
// A wave ORs each row with the rows above and below it, smears that one column each way, and masks the walls:
//
//     reached     smeared     passable    reached after the wave
//     . . . . .   . x x x .   x x # x x   . x . x .
//     . . x . .   . x x x .   x x x # x   . x x . .
//     . . . . .   . x x x .   x x x x x   . x x x .
//
// No distance is written cell by cell. Wave w flips plane number countr_zero(w) on every cell reached before it,
// which is the bit in which the Gray codes of w - 1 and w differ:
//
//     wave                1  2  3  4  5
//     plane flipped       0  1  0  2  0
//     a cell reached at 2       0  2  0      its planes hold gray(2) ^ gray(5)
//
// So a cell's distance is its planes, decoded from Gray code, XOR the number of waves.
namespace ark {

// Steps from the nearest source, found one wave at a time so that callers pay only for the
// distance they need. Sources count as reached even where they are not passable.
class DistanceField {
public:
    static constexpr int unreached = 1 << 20;

    // One that keeps only what it has reached spreads a third faster, but cannot be asked for distances.
    enum class Keeps : std::uint8_t { distances, reached };

    // `passable` must stay alive and unchanged while the field spreads.
    DistanceField(const BitGrid& passable, Point source, Keeps keeps = Keeps::distances);
    DistanceField(const BitGrid& passable, const BitGrid& sources);

    // One more wave; false once nothing new is reached.
    bool spread();
    void spread_fully();
    // Spreads until the cell or a neighbour of it is reached, or the waves reach `limit`.
    bool spread_beside(Point cell, int limit = unreached);
    // Spreads until a goal is reached, and gives the first such in reading order.
    // On a field that has spread before, it need not be the nearest.
    std::optional<Point> spread_to(const BitGrid& goals, int limit = unreached);

    int waves() const { return waves_; }
    bool is_reached(Point cell) const;
    // Which of the cell's neighbours are.
    EnumSet<Direction> reached_around(Point cell) const;
    int operator[](Point cell) const;
    // The same for the cell's neighbours, by direction.
    std::array<int, steps.size()> around(Point cell) const;
    BitGrid reached() const;

    // The step to the neighbour nearest a source, among those already reached.
    std::optional<Direction> downhill(Point from) const;

private:
    // The map's rows, and those past them that a wave reads.
    static constexpr int spare_rows = 4;
    // By strip and row. Only what the map needs is initialised.
    using Cells = std::array<std::array<BitWord, max_map_side + spare_rows>, 2>;
    static constexpr int max_planes = 15;

    int rows() const { return passable_->size().height + spare_rows; }
    void clear(Cells& cells) const;
    template <int Strips, Keeps Kept>
    bool spread_over(Cells& plane);
    template <Keeps Kept>
    bool spread_over(Cells& plane);
    BitRow row_of(const Cells& cells, int y) const;
    unsigned block_at(const Cells& cells, Point centre) const;
    static unsigned bit_at(const Cells& cells, Point cell);

    const BitGrid* passable_;
    Keeps keeps_ = Keeps::distances;
    int top_ = 0;  // The sources lie between these rows.
    int bottom_;
    int waves_ = 0;
    bool finished_ = false;
    alignas(WordPair) Cells reached_;
    // The distances, in Gray code.
    std::array<Cells, max_planes> planes_;
};

}  // namespace ark
