#pragma once

#include "content/defs/passive.hpp"

// Arithmetic on whole sets of stats.
namespace ark {

// By value, so that the compiler knows the two apart and adds several stats at a time.
inline void add_stats(Stats& total, Stats more, int times = 1) {
    std::apply(
        [&](auto&... sums) {
            std::apply([&](const auto&... added) { ((sums.value += added * times), ...); }, more.fields());
        },
        total.fields());
}

}  // namespace ark
