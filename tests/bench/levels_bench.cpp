#include <benchmark/benchmark.h>

#include "content/builtin.hpp"
#include "gen/generate.hpp"

namespace ark {
namespace {

// The twelve depths in turn, with a new seed for each level.
void generate_level(benchmark::State& state) {
    const Content& content = builtin_library().content;
    const PlaceId first = content[content.tuning.campaign].start;
    PlaceId place = first;
    std::uint32_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(gen::make_place(content, seed++, place));
        place = content[place].next.value_or(first);
    }
    state.counters["target_u"] = 100;
}
BENCHMARK(generate_level)->Name("A finished, populated, checked level");

}  // namespace
}  // namespace ark
