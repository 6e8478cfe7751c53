#include <cstdlib>

#include "bench/measure.hpp"
#include "content/builtin.hpp"
#include "rules/rules.hpp"

namespace ark::bench {
namespace {

// The built-in content, with fire that outlasts the measurement.
const Content& with_lasting_fire() {
    static const Content lasting = [] {
        Content content = builtin_library().content;
        const TerrainId fire = content.find<TerrainDef>("fire").value();
        content.terrains.rows[fire.index].decays = Decay{{9999, 9999}, content.tuning.floor};
        return content;
    }();
    return lasting;
}

// A walled-in hero, and pens of wandering goblins, of fire and of sleepers.
class Crowd {
public:
    Crowd(int busy, int asleep) {
        const Content& content = with_lasting_fire();
        const MonsterId goblin = content.find<MonsterDef>("goblin").value();
        Scenario scenario;
        scenario.sketch.legend = {{.glyph = {'g'}, .monster = goblin, .state = Mood::wander},
                                  {.glyph = {'z'}, .monster = goblin},
                                  {.glyph = {'&'}, .terrain = content.find<TerrainDef>("fire")}};
        std::vector<std::string>& rows = scenario.sketch.map.rows;
        add_pen(rows, "@#", 1);
        add_pen(rows, "g.", busy / 2);
        add_pen(rows, "&", busy / 2);
        add_pen(rows, "z", asleep);
        const CampaignId campaign = content.tuning.scenario_campaign;
        state_ = rules::start(content, {campaign, 1, {{"Mira", content[campaign].classes.front()}}}, scenario, events_);
    }

    static constexpr int turns_a_pass = 20;

    void pass_turns() {
        for (int turn = 0; turn < turns_a_pass; ++turn) {
            events_.clear();
            if (!rules::play(with_lasting_fire(), state_, {hero_actor(0), action::Wait{}}, events_).accepted())
                std::abort();
        }
    }

private:
    static void add_pen(std::vector<std::string>& rows, std::string_view pattern, int times) {
        std::string cells;
        for (int i = 0; i < times; ++i) cells += pattern;
        for (std::size_t at = 0; at < cells.size(); at += max_map_side) rows.push_back(cells.substr(at, max_map_side));
        rows.emplace_back("#");
    }

    Events events_;
    State state_;
};

void crowd_against(benchmark::State& state, int busy, int asleep, Ratio ratio) {
    Crowd small{900, 0};
    Crowd large{busy, asleep};
    compare(state, [&] { small.pass_turns(); }, [&] { large.pass_turns(); }, ratio);
    state.SetItemsProcessed(state.iterations() * Crowd::turns_a_pass);
}
// A tenth over the ideal is allowed for noise and caches.
BENCHMARK_CAPTURE(crowd_against, awake, 9000, 0, Ratio{"as long with 9,000", 0, 11})
    ->Name("A turn of 900 awake creatures and burning cells")
    ->UseManualTime()
    ->Iterations(101);
BENCHMARK_CAPTURE(crowd_against, asleep, 900, 9000, Ratio{"as long with them", 0, 1.1})
    ->Name("The same, against 9,000 sleepers added")
    ->UseManualTime()
    ->Iterations(101);

}  // namespace
}  // namespace ark::bench
