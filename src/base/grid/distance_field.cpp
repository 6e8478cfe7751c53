#include "base/grid/distance_field.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace ark {
namespace {

constexpr int planes_for(int waves) { return static_cast<int>(std::bit_width(static_cast<unsigned>(waves))); }

// Where each direction is in the answer of block_at.
constexpr auto block_bits = [] {
    std::array<unsigned, steps.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = 1U << (3 * (steps[i].y + 1) + steps[i].x + 1);
    return all;
}();

}  // namespace

DistanceField::DistanceField(const BitGrid& passable, Point source, Keeps keeps)
    : passable_(&passable), keeps_(keeps), top_(source.y), bottom_(source.y) {
    clear(reached_);
    reached_[source.x / strip_width][source.y] = BitWord{1} << source.x % strip_width;
}

DistanceField::DistanceField(const BitGrid& passable, const BitGrid& sources)
    : passable_(&passable), bottom_(max_map_side) {
    for (int strip = 0; strip < sources.strips(); ++strip)
        std::copy_n(sources.strip(strip), rows(), reached_[strip].data());
}

void DistanceField::clear(Cells& cells) const {
    for (int strip = 0; strip < passable_->strips(); ++strip) std::fill_n(cells[strip].data(), rows(), 0);
}

// Two rows at a time, over those that the waves can have got to.
template <int Strips, DistanceField::Keeps Kept>
bool DistanceField::spread_over(Cells& plane) {
    const int first = std::max(0, top_ - waves_) & ~1;
    const int end = std::min(passable_->size().height, bottom_ + waves_ + 1);
    std::array<const BitWord*, Strips> passable{};
    std::array<WordPair, Strips> here{};
    std::array<WordPair, Strips> above{};
    for (int strip = 0; strip < Strips; ++strip) {
        passable[strip] = passable_->strip(strip);
        here[strip] = pair_at(&reached_[strip][first]);
        above[strip] = WordPair{0, here[strip][0]};
    }
    WordPair gained{};
    for (int y = first; y < end; y += 2) {
        std::array<WordPair, Strips> next{};
        std::array<WordPair, Strips> column{};
#pragma GCC unroll 2
        for (int strip = 0; strip < Strips; ++strip) {
            next[strip] = pair_at(&reached_[strip][y + 2]);
            const WordPair below = __builtin_shufflevector(here[strip], next[strip], 1, 2);
            column[strip] = std::exchange(above[strip], below) | here[strip] | below;
        }
#pragma GCC unroll 2
        for (int strip = 0; strip < Strips; ++strip) {
            WordPair near = column[strip] | column[strip] << 1 | column[strip] >> 1;
            if constexpr (Strips == 2)
                near |= strip == 0 ? column[1] << (strip_width - 1) : column[0] >> (strip_width - 1);
            const WordPair fresh = near & pair_at(passable[strip] + y) & ~here[strip];
            if constexpr (Kept == Keeps::distances) put_pair(&plane[strip][y], pair_at(&plane[strip][y]) ^ here[strip]);
            put_pair(&reached_[strip][y], here[strip] | fresh);
            gained |= fresh;
            here[strip] = next[strip];
        }
    }
    return (gained[0] | gained[1]) != 0;
}

template <DistanceField::Keeps Kept>
bool DistanceField::spread_over(Cells& plane) {
    return passable_->strips() == 1 ? spread_over<1, Kept>(plane) : spread_over<2, Kept>(plane);
}

bool DistanceField::spread() {
    if (finished_) return false;
    const auto wave = static_cast<unsigned>(++waves_);
    Cells& plane = planes_[static_cast<std::size_t>(std::min(std::countr_zero(wave), max_planes - 1))];
    if (keeps_ == Keeps::distances && (wave & (wave - 1)) == 0) clear(plane);
    finished_ =
        !(keeps_ == Keeps::distances ? spread_over<Keeps::distances>(plane) : spread_over<Keeps::reached>(plane));
    return !finished_;
}

void DistanceField::spread_fully() {
    while (spread()) {
    }
}

bool DistanceField::spread_beside(Point cell, int limit) {
    do {
        if (block_at(reached_, cell) != 0) return true;
    } while (waves_ < limit && spread());
    return false;
}

std::optional<Point> DistanceField::spread_to(const BitGrid& goals, int limit) {
    const int height = goals.size().height;
    do {
        WordPair met{};
        for (int strip = 0; strip < goals.strips(); ++strip)
            for (int y = 0; y < height; y += 2) met |= pair_at(&reached_[strip][y]) & pair_at(goals.strip(strip) + y);
        if ((met[0] | met[1]) == 0) continue;
        for (int y = 0;; ++y)
            if (const BitRow found = row_of(reached_, y) & goals.row(y); found != 0)
                return Point{lowest_column(found), y};
    } while (waves_ < limit && spread());
    return std::nullopt;
}

BitRow DistanceField::row_of(const Cells& cells, int y) const {
    return passable_->strips() == 1 ? cells[0][y] : BitRow{cells[1][y]} << strip_width | cells[0][y];
}

// Three rows of three bits, the north-western one lowest.
unsigned DistanceField::block_at(const Cells& cells, Point centre) const {
    const auto three = [&](int y) {
        const BitRow row = row_of(cells, y);
        return static_cast<unsigned>(centre.x > 0 ? row >> (centre.x - 1) : row << 1) & 7U;
    };
    return (centre.y > 0 ? three(centre.y - 1) : 0) | three(centre.y) << 3 | three(centre.y + 1) << 6;
}

unsigned DistanceField::bit_at(const Cells& cells, Point cell) {
    const auto x = static_cast<unsigned>(cell.x);
    return static_cast<unsigned>(cells[x / strip_width][cell.y] >> x % strip_width & 1U);
}

bool DistanceField::is_reached(Point cell) const {
    return passable_->size().contains(cell) && bit_at(reached_, cell) != 0;
}

EnumSet<Direction> DistanceField::reached_around(Point cell) const {
    const unsigned reached = block_at(reached_, cell);
    EnumSet<Direction> directions;
    for (std::size_t i = 0; i < block_bits.size(); ++i)
        if ((reached & block_bits[i]) != 0) directions.add(values_of<Direction>[i]);
    return directions;
}

int DistanceField::operator[](Point cell) const {
    assert(keeps_ == Keeps::distances);
    if (!is_reached(cell)) return unreached;
    unsigned flips = 0;
    for (int plane = planes_for(waves_) - 1; plane >= 0; --plane)
        flips = flips << 1 | ((flips & 1U) ^ bit_at(planes_[plane], cell));
    return static_cast<int>(flips) ^ waves_;
}

std::array<int, steps.size()> DistanceField::around(Point cell) const {
    assert(keeps_ == Keeps::distances);
    std::array<int, steps.size()> distances{};
    unsigned flips = 0;
    for (int plane = planes_for(waves_) - 1; plane >= 0; --plane) {
        flips ^= block_at(planes_[plane], cell);
        for (std::size_t i = 0; i < block_bits.size(); ++i)
            distances[i] = 2 * distances[i] + static_cast<int>((flips & block_bits[i]) != 0);
    }
    const unsigned reached = block_at(reached_, cell);
    for (std::size_t i = 0; i < block_bits.size(); ++i)
        distances[i] = (reached & block_bits[i]) != 0 ? distances[i] ^ waves_ : unreached;
    return distances;
}

BitGrid DistanceField::reached() const {
    BitGrid cells{passable_->size()};
    for (int strip = 0; strip < cells.strips(); ++strip)
        std::copy_n(reached_[strip].data(), cells.size().height, cells.strip(strip));
    return cells;
}

std::optional<Direction> DistanceField::downhill(Point from) const {
    const auto distances = around(from);
    const auto lowest = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
    if (distances[lowest] >= (*this)[from]) return std::nullopt;
    return values_of<Direction>[lowest];
}

}  // namespace ark
