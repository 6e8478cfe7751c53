#pragma once

#include "content/defs/passive.hpp"

// Arithmetic on whole sets of stats.
namespace ark {

// By value, so that the compiler knows the two apart and adds several stats at a time.
inline void add_stats(Stats& total, Stats more) {
    std::apply(
        [&](auto&... sums) { std::apply([&](const auto&... added) { ((sums.value += added), ...); }, more.fields()); },
        total.fields());
}

inline void add_stats(Stats& total, Stats more, int times) {
    for_each_field(more, [&](std::string_view /*name*/, Bonus& bonus) { bonus.value *= times; });
    add_stats(total, more);
}

}  // namespace ark
