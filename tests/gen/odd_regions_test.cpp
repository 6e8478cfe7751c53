#include "base/dice.hpp"
#include "levels.hpp"
#include "solver.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

TerrainId any_terrain(Dice& dice) {
    // Patches of locks would need keys.
    for (;;)
        if (const TerrainId id = dice.pick(core().terrains.by_key); !core()[id].needs) return id;
}

std::optional<TerrainId> maybe_terrain(Dice& dice) {
    return dice.chance(70) ? std::optional{any_terrain(dice)} : std::nullopt;
}

Range any_range(Dice& dice, int most) {
    const int low = dice.below(most);
    return {low, low + dice.below(most)};
}

void scramble(RegionDef& region, Dice& dice) {
    const bool huge = dice.chance(10);
    region.layout = dice.pick(values_of<Layout>);
    region.width = dice.between(24, huge ? 128 : 40);
    region.height = dice.between(16, huge ? 128 : 24);
    region.materials.pillar = maybe_terrain(dice);
    region.materials.shelf = maybe_terrain(dice);
    region.materials.gap = maybe_terrain(dice);
    region.dark = dice.below(101);
    region.threat = any_range(dice, 200);
    region.loot = any_range(dice, 200);
    region.vaults = any_range(dice, 6);
    region.patches.resize(dice.below(6));
    for (Patch& patch : region.patches) {
        patch = {any_terrain(dice)};
        patch.core = maybe_terrain(dice);
        patch.count = any_range(dice, 20);
        patch.cells = any_range(dice, 200);
    }
}

TEST_CASE("a region of any size, layout and materials gives a level that can be finished") {
    Content content = core();
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 200); ++seed) {
        Dice dice{seed};
        const PlaceId id = depth(dice.between(1, 12));
        scramble(content.regions.rows[content[id].region.value().index], dice);
        const Place place = gen::make_place(content, seed, id);
        const std::vector<std::string> faults = faults_of(content, place);
        if (!faults.empty()) FAIL("seed " << seed << ": " << faults.front() << '\n' << picture(content, place));
    }
    SUCCEED();
}

TEST_CASE("a vault that cannot be entered is given up, and the level gets stairs") {
    Content content = core();
    for (const VaultId id : content[depth(3)].plan.one_of.front())
        content.vaults.rows[id.index].sketch.map.rows = {"###", "#.#", "###"};
    CHECK(faults_of(content, gen::make_place(content, 1, depth(3))).empty());
}

TEST_CASE("a region with no monsters or items gives a bare level") {
    Content content = core();
    content.groups.rows.clear();
    content.finds.rows.clear();
    for (ItemDef& item : content.items.rows) item.frequency = 0;
    content.places.rows[depth(1).index].plan = {.random_vaults = Range{0, 0}};
    const Place place = gen::make_place(content, 1, depth(1));
    CHECK(place.actors.empty());
    CHECK(faults_of(content, place).empty());
}

}  // namespace
}  // namespace ark::test
