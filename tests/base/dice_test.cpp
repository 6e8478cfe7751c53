#include "base/dice.hpp"

#include <vector>

#include "support/catch.hpp"

namespace ark {
namespace {

std::vector<int> five_d20(std::uint32_t seed) {
    Dice dice{seed};
    std::vector<int> rolls(5);
    for (int& roll : rolls) roll = dice.d20();
    return rolls;
}

TEST_CASE("the dice give the published rolls") {
    CHECK(five_d20(2026) == std::vector{16, 19, 3, 17, 18});
    CHECK(five_d20(7) == std::vector{13, 11, 15, 11, 16});
}

TEST_CASE("each seed, place and purpose has a stream of its own") {
    const Dice stream = Dice::stream(0, "cellar", "layout");
    CHECK(stream == Dice::stream(0, "cellar", "layout"));
    CHECK(stream != Dice::stream(1, "cellar", "layout"));
    CHECK(stream != Dice::stream(0, "attic", "layout"));
    CHECK(stream != Dice::stream(0, "cellar", "loot"));
}

}  // namespace
}  // namespace ark
