#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <string_view>

// A benchmark states its target with the counter `target_u` or `target_ms`, or with compare().
// With SetItemsProcessed, its row gives the time of one item.
namespace ark::bench {

// U: the seconds of one libtcod FOV_SHADOW call of radius 8, on the trial maps.
double measure_unit();

struct Ratio {
    std::string_view meaning;  // Follows the number: "as fast as libtcod".
    double least = 0;
    double most = 0;
};

// Times `ours`, and reports how the time of `other` stands to it. They take turns, so that a
// machine whose speed drifts treats both alike. The benchmark must use manual time.
void compare(benchmark::State& state, const std::function<void()>& ours, const std::function<void()>& other,
             Ratio ratio);

template <class Work>
double seconds_of(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace ark::bench
