#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "base/numbers.hpp"

// The seeded random numbers behind every roll and every level.
namespace ark {

// mulberry32. Draw once per statement: compilers differ in the order they evaluate arguments.
struct Dice {
    std::uint32_t state = 0;
    ARK_FIELDS(Dice, state);

    // A stream of its own for one purpose in one place.
    static Dice stream(std::uint32_t seed, std::string_view place, std::string_view purpose);

    constexpr std::uint32_t next() {
        state += 0x6d2b79f5U;
        std::uint32_t mixed = (state ^ state >> 15) * (state | 1U);
        mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61U);
        return mixed ^ mixed >> 14;
    }

    constexpr int below(int bound) {
        assert(bound > 0);
        return static_cast<int>(next() % static_cast<std::uint32_t>(bound));
    }
    constexpr int d20() { return below(20) + 1; }

    // What is certain draws nothing.
    constexpr int between(int low, int high) { return high <= low ? low : low + below(high - low + 1); }
    constexpr int roll(Range range) { return between(range.low, range.high); }
    constexpr bool chance(int percent) { return percent >= 100 || (percent > 0 && below(100) < percent); }

    template <class List>
    constexpr auto& pick(List& list) {
        return *std::next(std::begin(list), below(static_cast<int>(std::size(list))));
    }

    template <class List>
    constexpr void shuffle(List& list) {
        for (auto left = static_cast<int>(std::size(list)); left > 1; --left) {
            const int chosen = below(left);
            std::swap(*std::next(std::begin(list), left - 1), *std::next(std::begin(list), chosen));
        }
    }
};

}  // namespace ark
