#include "base/grid/bit_grid.hpp"

#include <algorithm>

namespace ark {
namespace {

// std::popcount is a library call where the instruction cannot be counted on, as on plain x86-64.
int count_bits(BitWord word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return static_cast<int>(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

}  // namespace

BitGrid::BitGrid(Size size, bool fill) {
    reset(size);
    for (int y = 0; fill && y < size.height; ++y) set_row(y, full_row());
}

void BitGrid::reset(Size size) {
    size_ = size;
    const int words = margin + strips() * (size.height + margin);
    words_.assign(static_cast<std::size_t>(words), 0);
}

bool BitGrid::any() const {
    WordPair all{};
    for (std::size_t i = margin; i + margin < words_.size(); i += 2) all |= pair_at(&words_[i]);
    return (all[0] | all[1]) != 0;
}

int BitGrid::count() const {
    int total = 0;
    for (std::size_t i = margin; i + margin < words_.size(); ++i) total += count_bits(words_[i]);
    return total;
}

Point BitGrid::nth(int index) const {
    for (int y = 0;; ++y) {
        assert(y < size_.height);
        for (int part = 0; part < strips(); ++part) {
            BitWord rest = strip(part)[y];
            if (const int here = count_bits(rest); index >= here) {
                index -= here;
                continue;
            }
            for (; index > 0; --index) rest &= rest - 1;
            return {part * strip_width + std::countr_zero(rest), y};
        }
    }
}

BitGrid BitGrid::operator~() const { return BitGrid{size_, true} - *this; }

template <class Combine>
BitGrid& BitGrid::combine_with(const BitGrid& other, Combine combine) {
    assert(size_ == other.size_);
    BitWord* const ours = words_.data();
    const BitWord* const theirs = other.words_.data();
    for (std::size_t i = margin, size = words_.size(); i + margin < size; i += 2)
        put_pair(ours + i, combine(pair_at(ours + i), pair_at(theirs + i)));
    return *this;
}

BitGrid& BitGrid::operator&=(const BitGrid& other) {
    return combine_with(other, [](WordPair a, WordPair b) { return a & b; });
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
    return combine_with(other, [](WordPair a, WordPair b) { return a | b; });
}

BitGrid& BitGrid::operator-=(const BitGrid& other) {
    return combine_with(other, [](WordPair a, WordPair b) { return a & ~b; });
}

BitGrid BitGrid::grown() const {
    BitGrid result{size_};
    const BitRow inside = full_row();
    for (int y = 0; y < size_.height; ++y) result.set_row(y, widened(row(y - 1) | row(y) | row(y + 1)) & inside);
    return result;
}

BitGrid cells_with_bit(const Grid<std::uint8_t>& bytes, int bit) {
    static_assert(std::endian::native == std::endian::little);
    const Size size = bytes.size();
    BitGrid cells{size};
    for (int y = 0; y < size.height; ++y) {
        const auto add = [&](int x, BitWord bits) { cells.strip(x / strip_width)[y] |= bits << x % strip_width; };
        int x = 0;
        // The product gathers the lowest bits of eight bytes in the top one.
        for (BitWord eight = 0; x + 8 <= size.width; x += 8) {
            std::memcpy(&eight, &bytes[{x, y}], sizeof eight);
            add(x, (eight >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56);
        }
        for (; x < size.width; ++x) add(x, bytes[{x, y}] >> bit & 1U);
    }
    return cells;
}

}  // namespace ark
