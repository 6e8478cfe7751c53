#pragma once

#include "content/defs/passive.hpp"

// Arithmetic on whole sets of stats.
namespace ark {

inline void add_stats(Stats& total, const Stats& more, int times = 1) {
    std::apply(
        [&](auto&... sums) {
            std::apply([&](const auto&... added) { ((sums.value += added * times), ...); }, more.fields());
        },
        total.fields());
}

}  // namespace ark
