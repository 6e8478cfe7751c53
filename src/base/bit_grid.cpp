#include "base/bit_grid.hpp"

#include <algorithm>

namespace ark {

bool BitGrid::any() const {
    return std::ranges::any_of(rows_, [](BitRow bits) { return bits != 0; });
}

int BitGrid::count() const {
    int total = 0;
    for (const BitRow bits : rows_)
        total +=
            std::popcount(static_cast<std::uint64_t>(bits)) + std::popcount(static_cast<std::uint64_t>(bits >> 64));
    return total;
}

BitGrid BitGrid::operator~() const { return BitGrid{size_, true} - *this; }

BitGrid& BitGrid::operator&=(const BitGrid& other) {
    for (int y = 0; y < size_.height; ++y) row(y) &= other.row(y);
    return *this;
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
    for (int y = 0; y < size_.height; ++y) row(y) |= other.row(y);
    return *this;
}

BitGrid& BitGrid::operator-=(const BitGrid& other) {
    for (int y = 0; y < size_.height; ++y) row(y) &= ~other.row(y);
    return *this;
}

BitGrid BitGrid::grown() const {
    BitGrid result{size_};
    const BitRow inside = full_row();
    for (int y = 0; y < size_.height; ++y)
        result.row(y) = widened(row_or_none(y - 1) | row(y) | row_or_none(y + 1)) & inside;
    return result;
}

}  // namespace ark
