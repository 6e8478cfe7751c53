#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/grid/grid.hpp"

// A set of map cells with one bit for each, so that whole rows are worked on at once.
namespace ark {

// One row of a map; bit x is column x.
using BitRow = __uint128_t;

constexpr BitRow column_bit(int x) { return BitRow{1} << x; }
constexpr BitRow widened(BitRow row) { return row | row << 1 | row >> 1; }

constexpr int lowest_column(BitRow row) {
    const auto low = static_cast<std::uint64_t>(row);
    return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(row >> 64));
}

// A row's part in one strip of 64 columns; and two such, one above the other, which the compiler maps to SSE2 or NEON.
using BitWord = std::uint64_t;
using WordPair = BitWord __attribute__((vector_size(16)));
inline constexpr int strip_width = 64;

inline WordPair pair_at(const BitWord* words) {
    WordPair pair;
    std::memcpy(&pair, words, sizeof pair);
    return pair;
}
inline void put_pair(BitWord* words, WordPair pair) { std::memcpy(words, &pair, sizeof pair); }

// A set of cells. Cells beyond the map are never in it.
// It is stored in strips, of which most maps need only one, so that work on many rows is work on adjoining words.
class BitGrid {
public:
    // So many empty rows above and below the map can be read, which spares their readers any clipping.
    static constexpr int margin = 10;

    BitGrid() = default;
    explicit BitGrid(Size size, bool fill = false);

    // Empty, at that size.
    void reset(Size size);

    Size size() const { return size_; }
    BitRow full_row() const { return size_.width == max_map_side ? ~BitRow{0} : column_bit(size_.width) - 1; }

    bool operator[](Point p) const { return size_.contains(p) && (words_[word_of(p)] & bit_of(p)) != 0; }
    void set(Point p, bool value = true) {
        assert(size_.contains(p));
        BitWord& word = words_[word_of(p)];
        word = (word & ~bit_of(p)) | (BitWord{value} << static_cast<unsigned>(p.x) % strip_width);
    }

    int strips() const { return size_.width > strip_width ? 2 : 1; }
    // Indexed by row.
    const BitWord* strip(int index) const { return &words_[word_of({index * strip_width, 0})]; }
    BitWord* strip(int index) { return &words_[word_of({index * strip_width, 0})]; }

    BitRow row(int y) const { return strips() == 1 ? strip(0)[y] : BitRow{strip(1)[y]} << strip_width | strip(0)[y]; }
    void set_row(int y, BitRow cells) {
        strip(0)[y] = static_cast<BitWord>(cells);
        if (strips() == 2) strip(1)[y] = static_cast<BitWord>(cells >> strip_width);
    }

    bool any() const;
    int count() const;
    // In reading order, from 0.
    Point nth(int index) const;
    BitGrid operator~() const;
    BitGrid& operator&=(const BitGrid& other);
    BitGrid& operator|=(const BitGrid& other);
    BitGrid& operator-=(const BitGrid& other);
    friend BitGrid operator&(BitGrid a, const BitGrid& b) { return std::move(a &= b); }
    friend BitGrid operator|(BitGrid a, const BitGrid& b) { return std::move(a |= b); }
    friend BitGrid operator-(BitGrid a, const BitGrid& b) { return std::move(a -= b); }

    // These cells and their eight neighbours.
    BitGrid grown() const;

    // In reading order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (int y = 0; y < size_.height; ++y)
            for (int index = 0; index < strips(); ++index)
                for (BitWord rest = strip(index)[y]; rest != 0; rest &= rest - 1)
                    visit(Point{index * strip_width + std::countr_zero(rest), y});
    }

    bool operator==(const BitGrid&) const = default;

private:
    // Strips share the margin between them.
    std::size_t word_of(Point p) const {
        return margin + static_cast<unsigned>(p.y) +
               (static_cast<unsigned>(p.x) / strip_width * (size_.height + margin));
    }
    static BitWord bit_of(Point p) { return BitWord{1} << (static_cast<unsigned>(p.x) % strip_width); }
    template <class Combine>
    BitGrid& combine_with(const BitGrid& other, Combine combine);

    Size size_;
    std::vector<BitWord> words_;
};

BitGrid cells_with_bit(const Grid<std::uint8_t>& bytes, int bit);

}  // namespace ark
