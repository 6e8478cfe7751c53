#pragma once

#include "base/fields.hpp"

// Numbers with limits, as content files give them.
namespace ark {

// A number whose limits the file readers enforce. A default outside them makes the key required.
template <int Low, int High>
struct Ranged {
    static constexpr int low = Low;
    static constexpr int high = High;
    int value = 0;

    constexpr Ranged() = default;
    constexpr Ranged(int number) : value(number) {}
    constexpr operator int() const { return value; }
};

using Percent = Ranged<0, 100>;
using Amount = Ranged<0, 9999>;
using Bonus = Ranged<-999, 999>;

// Both ends count. In content, `3` or `[2, 5]`.
struct Range {
    Amount low;
    Amount high;
    ARK_FIELDS(Range, low, high);

    constexpr bool contains(int number) const { return low <= number && number <= high; }
};

}  // namespace ark
