#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <memory>

#include "base/dice.hpp"
#include "base/grid/distance_field.hpp"
#include "base/grid/sight.hpp"
#include "bench/measure.hpp"

namespace ark::bench {
namespace {

// One map for us and for libtcod, with cells to look or walk from.
struct TrialMap {
    static constexpr Size size{80, 40};

    BitGrid open{size};
    std::shared_ptr<TCOD_Map> peer{TCOD_map_new(size.width, size.height), TCOD_map_delete};
    std::vector<Point> origins;
};

// Walls in blocks of two by two.
TrialMap trial_map(int wall_percent, Dice& dice) {
    TrialMap map;
    for (int y = 0; y < TrialMap::size.height; y += 2)
        for (int x = 0; x < TrialMap::size.width; x += 2)
            if (!dice.chance(wall_percent))
                for (const Point cell : {Point{x, y}, Point{x + 1, y}, Point{x, y + 1}, Point{x + 1, y + 1}})
                    map.open.set(cell);
    map.open.for_each([&](Point cell) {
        TCOD_map_set_properties(map.peer.get(), cell.x, cell.y, true, true);
        map.origins.push_back(cell);
    });
    // Too many, and too mixed, for the branch predictor to learn.
    dice.shuffle(map.origins);
    map.origins.resize(1500);
    return map;
}

const std::vector<TrialMap>& trial_maps() {
    static const std::vector<TrialMap> maps = [] {
        Dice dice{2026};
        std::vector<TrialMap> made;
        for (const int wall_percent : {10, 30, 45}) made.push_back(trial_map(wall_percent, dice));
        return made;
    }();
    return maps;
}

// Gives the number of calls.
template <class Work>
int from_origins(std::size_t on_each_map, Work&& work) {
    for (const TrialMap& map : trial_maps())
        for (std::size_t i = 0; i < on_each_map; ++i) work(map, map.origins[i]);
    return static_cast<int>(on_each_map * trial_maps().size());
}

void exact_sight(benchmark::State& state) {
    std::int64_t calls = 0;
    for ([[maybe_unused]] auto pass : state)
        calls += from_origins(
            1500, [](const TrialMap& map, Point eye) { benchmark::DoNotOptimize(sight_from(map.open, eye)); });
    state.SetItemsProcessed(calls);
    state.counters["target_u"] = 1.0 / 15;
}
BENCHMARK(exact_sight)->Name("Sight, radius 8, exact");

void whole_distance_field(benchmark::State& state) {
    constexpr std::size_t origins = 40;
    int calls = 0;
    const auto ours = [&] {
        calls += from_origins(origins, [](const TrialMap& map, Point source) {
            DistanceField field{map.open, source};
            field.spread_fully();
            benchmark::DoNotOptimize(field[map.origins.back()]);
        });
    };
    const auto peer = [] {
        for (const TrialMap& map : trial_maps()) {
            const std::shared_ptr<TCOD_Dijkstra> field{TCOD_dijkstra_new(map.peer.get(), 1.0F), TCOD_dijkstra_delete};
            for (std::size_t i = 0; i < origins; ++i)
                TCOD_dijkstra_compute(field.get(), map.origins[i].x, map.origins[i].y);
        }
    };
    compare(state, ours, peer, {.meaning = "as fast as libtcod", .least = 15});
    state.SetItemsProcessed(calls);
}
BENCHMARK(whole_distance_field)->Name("Whole-map distance field")->UseManualTime()->Iterations(25);

}  // namespace

double measure_unit() {
    std::vector<double> rounds;
    for (int round = 0; round < 41; ++round) {
        int calls = 0;
        const double seconds = seconds_of([&] {
            calls = from_origins(1500, [](const TrialMap& map, Point eye) {
                TCOD_map_compute_fov(map.peer.get(), eye.x, eye.y, sight_radius, true, FOV_SHADOW);
            });
        });
        rounds.push_back(seconds / calls);
    }
    std::sort(rounds.begin(), rounds.end());
    return rounds[rounds.size() / 2];
}

}  // namespace ark::bench
