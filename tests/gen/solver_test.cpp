#include "solver.hpp"

#include "base/lists.hpp"
#include "levels.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

std::vector<std::string> faults_of_row(const std::string& row) {
    return faults_of(core(), drawn("map = '" + row + "'\n" + R"(
        [legend]
        "]" = { terrain = "locked_door" }
        "^" = { terrain = "spike_trap" }
        "<" = { terrain = "sealed_stairs", spot = "boss_gate" }
        k = { item = "iron_key" }
        L = { terrain = "lever", spot = "gate_lever" }
        G = { terrain = "gate", spot = "vault_gate" }
        N = { monster = "ringer" }
        P = { monster = "porter" }
    )"));
}

TEST_CASE("the solver passes sound levels") {
    CHECK(faults_of_row(GENERATE("@.+.>", ".]k@>", ".].]kk@>", ".]k]k@>", ".G>@L", "P.@.<")).empty());
}

TEST_CASE("the solver finds each kind of fault") {
    const std::string blocked = GENERATE("@#>", "@^>", "@:>", "@N>", "@k]>", "@.<", "P#@<", "@..");
    CHECK(contains(faults_of_row(blocked), "an order of play has no way out"));
    CHECK(contains(faults_of_row("k]@>"), "an order of play leaves a lock with no key"));
    CHECK(contains(faults_of_row("k]k@>]."), "an order of play leaves a lock with no key"));
    CHECK(contains(faults_of_row("L.G@>"), "nothing opens a gate"));
}

// ARKANUM_SEED=0 ARKANUM_SEEDS=100000 test_gen "[solve]"
TEST_CASE("every level can be finished, in any order of spending keys", "[solve]") {
    for_each_level(number_from_environment("ARKANUM_SEEDS", 60), [](std::uint32_t seed, const Place& place) {
        const std::vector<std::string> faults = faults_of(core(), place);
        if (!faults.empty())
            FAIL("seed " << seed << ", " << core()[place.id].key << ": " << faults.front() << '\n'
                         << picture(core(), place));
    });
    SUCCEED();
}

}  // namespace
}  // namespace ark::test
