#include <set>

#include "base/lists.hpp"
#include "gen/populator.hpp"
#include "gen/vaults.hpp"
#include "levels.hpp"
#include "solver.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

std::set<VaultId> optional_vaults() {
    std::set<VaultId> optional;
    for (const VaultId id : core().vaults.by_key)
        if (!core()[id].habitat.regions.empty()) optional.insert(id);
    return optional;
}

TEST_CASE("there are at least eighty optional vaults, and every one turns up") {
    std::set<VaultId> used;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        for (const PlaceId id : college_places()) {
            const PlaceDef& def = core()[id];
            const RegionDef& region = core()[def.region.value()];
            Dice dice = Dice::stream(seed, def.key, "layout");
            gen::LevelDraft site{core(), region, def.depth, dice, {region.width, region.height}};
            gen::Vaults vaults;
            gen::set_random_vaults(site, def, vaults);
            used.insert(vaults.ids.begin(), vaults.ids.end());
        }
    }
    for (const VaultId id : optional_vaults()) {
        INFO(core()[id].key);
        CHECK(used.contains(id));
    }
    CHECK(used.size() >= 80);
}

TEST_CASE("each optional vault can be set in, and leaves its level solvable") {
    Content content = core();
    Plan& plan = content.places.rows[depth(7).index].plan;
    plan.random_vaults = Range{0, 0};
    for (const VaultId id : optional_vaults()) {
        plan.vaults = {id};
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            const Place place = gen::make_place(content, seed, depth(7));
            INFO(content[id].key << '\n' << picture(content, place));
            REQUIRE(faults_of(content, place).empty());
            REQUIRE(place.size().width == 56);
        }
    }
}

TEST_CASE("whatever is set off by a step is a trap, which automation keeps off") {
    for (const VaultDef& vault : core().vaults.rows) {
        for (const Legend& legend : vault.sketch.legend) {
            const Trigger* step =
                legend.spot ? find_by(core()[*legend.spot].triggers, &Trigger::on, TriggerEvent::enter) : nullptr;
            // A set piece follows the hero's steps, and harms nobody.
            if (step == nullptr || std::holds_alternative<effect::Call>(step->effects.front().do_)) continue;
            INFO(vault.key);
            CHECK(core()[legend.terrain.value()].is.has(Ground::trap));
        }
    }
}

// Steps may be diagonal, so a drawing can leak round a door that looks tight.
TEST_CASE("every lock and gate shuts something in") {
    for (const VaultDef& vault : core().vaults.rows) {
        const std::vector<std::string>& rows = vault.sketch.map.rows;
        const Place place = gen::draw_place(core(), 0, depth(1), vault.sketch);
        const auto is_outside = [&](Point cell) {
            return !place.terrain.contains(cell) || rows[cell.y][cell.x] == ' ';
        };
        const Size around{place.size().width + 2, place.size().height + 2};
        std::vector<Point> reached{{-1, -1}};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Point step : steps) {
                const Point cell = reached[next] + step;
                if (!around.contains(cell + Point{1, 1})) continue;
                if (is_outside(cell) || core()[place.terrain[cell]].opens_freely() ||
                    !core()[place.terrain[cell]].is.has_any({Ground::solid, Ground::chasm}))
                    add_once(reached, cell);
            }
        }
        BitGrid{place.size(), true}.for_each([&](Point cell) {
            const TerrainDef& terrain = core()[place.terrain[cell]];
            if (!terrain.is.has(Ground::solid) || (!terrain.needs && !terrain.sealed)) return;
            INFO(vault.key << " at " << cell.x << ',' << cell.y);
            CHECK(std::any_of(steps.begin(), steps.begin() + 4, [&](Point step) {
                return !contains(reached, cell + step) && !core()[place.terrain[cell + step]].is.has(Ground::solid);
            }));
        });
    }
}

}  // namespace
}  // namespace ark::test
