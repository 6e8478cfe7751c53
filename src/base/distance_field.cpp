#include "base/distance_field.hpp"

#include <algorithm>
#include <bit>

namespace ark {
namespace {

constexpr std::size_t row_slot(int y) { return static_cast<std::size_t>(y); }
constexpr std::size_t planes_for(int waves) {
    return static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(waves)));
}

}  // namespace

DistanceField::DistanceField(const BitGrid& passable, Point source)
    : passable_(&passable), top_(source.y), bottom_(source.y) {
    reached_[row_slot(source.y)] = column_bit(source.x);
}

DistanceField::DistanceField(const BitGrid& passable, const BitGrid& sources)
    : passable_(&passable), bottom_(sources.size().height - 1) {
    for (int y = top_; y <= bottom_; ++y) reached_[row_slot(y)] = sources.row(y);
}

bool DistanceField::spread() {
    if (finished_) return false;
    const auto add_row = [&](int y) {
        reached_[row_slot(y)] = 0;
        for (std::size_t plane = 0; plane < planes_for(waves_); ++plane) planes_[plane][row_slot(y)] = 0;
    };
    if (top_ > 0 && reached_[row_slot(top_)] != 0) add_row(--top_);
    if (bottom_ + 1 < passable_->size().height && reached_[row_slot(bottom_)] != 0) add_row(++bottom_);

    const auto wave = static_cast<unsigned>(++waves_);
    Rows& plane = planes_[static_cast<std::size_t>(std::countr_zero(wave))];
    if (std::has_single_bit(wave)) std::fill(plane.begin() + top_, plane.begin() + bottom_ + 1, 0);

    BitRow gained = 0;
    BitRow above = 0;
    BitRow here = reached_[row_slot(top_)];
    for (int y = top_, last = bottom_; y <= last; ++y) {
        const BitRow below = y < last ? reached_[row_slot(y + 1)] : 0;
        const BitRow fresh = widened(above | here | below) & passable_->row(y) & ~here;
        plane[row_slot(y)] ^= here;
        reached_[row_slot(y)] = here | fresh;
        gained |= fresh;
        above = here;
        here = below;
    }
    finished_ = gained == 0;
    return !finished_;
}

void DistanceField::spread_fully() {
    while (spread()) {
    }
}

bool DistanceField::spread_beside(Point cell, int limit) {
    const BitRow columns = widened(column_bit(cell.x));
    do {
        for (int y = std::max(top_, cell.y - 1); y <= std::min(bottom_, cell.y + 1); ++y)
            if ((reached_[row_slot(y)] & columns) != 0) return true;
    } while (waves_ < limit && spread());
    return false;
}

std::optional<Point> DistanceField::spread_to(const BitGrid& goals, int limit) {
    do {
        for (int y = top_; y <= bottom_; ++y)
            if (const BitRow found = reached_[row_slot(y)] & goals.row(y); found != 0)
                return Point{lowest_column(found), y};
    } while (waves_ < limit && spread());
    return std::nullopt;
}

bool DistanceField::is_reached(Point cell) const {
    return cell.y >= top_ && cell.y <= bottom_ && cell.x >= 0 && cell.x < max_map_side &&
           (reached_[row_slot(cell.y)] >> cell.x & 1) != 0;
}

int DistanceField::operator[](Point cell) const {
    if (!is_reached(cell)) return unreached;
    const BitRow bit = column_bit(cell.x);
    unsigned flips = 0;
    for (std::size_t plane = 0; plane < planes_for(waves_); ++plane)
        flips |= static_cast<unsigned>((planes_[plane][row_slot(cell.y)] & bit) != 0) << plane;
    for (const int shift : {1, 2, 4, 8}) flips ^= flips >> shift;
    return static_cast<int>(flips) ^ waves_;
}

BitGrid DistanceField::reached() const {
    BitGrid cells{passable_->size()};
    for (int y = top_; y <= bottom_; ++y) cells.row(y) = reached_[row_slot(y)];
    return cells;
}

std::optional<Direction> DistanceField::downhill(Point from) const {
    std::optional<Direction> best;
    int lowest = (*this)[from];
    for (const Direction direction : values_of<Direction>) {
        const int steps_left = (*this)[from + direction];
        if (steps_left >= lowest) continue;
        lowest = steps_left;
        best = direction;
    }
    return best;
}

}  // namespace ark
