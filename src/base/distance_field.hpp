#pragma once

#include <array>
#include <optional>

#include "base/bit_grid.hpp"

namespace ark {

// Steps from the nearest source, found one wave at a time so that callers pay only for the
// distance they need. Sources count as reached even where they are not passable.
class DistanceField {
public:
    static constexpr int unreached = 1 << 20;

    // `passable` must stay alive and unchanged while the field spreads.
    DistanceField(const BitGrid& passable, Point source);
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
    int operator[](Point cell) const;
    BitGrid reached() const;

    // The step to the neighbour nearest a source, among those already reached.
    std::optional<Direction> downhill(Point from) const;

private:
    using Rows = std::array<BitRow, max_map_side>;
    static constexpr int max_planes = 15;

    const BitGrid* passable_;
    int waves_ = 0;
    int top_ = 0;  // Rows outside top_..bottom_ hold nothing yet, and are not initialised.
    int bottom_ = -1;
    bool finished_ = false;
    Rows reached_;
    // Each wave flips one plane on the cells reached before it, which leaves the distance of every
    // cell in Gray code without visiting cells one by one.
    std::array<Rows, max_planes> planes_;
};

}  // namespace ark
