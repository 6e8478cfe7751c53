#include <iostream>

#include "levels.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

// For the eye: ARKANUM_SEED=7 test_gen "[gallery]"
TEST_CASE("print every level of one seed", "[.gallery]") {
    for (int number = 1; number <= 12; ++number) {
        const Place place = gen::make_place(core(), first_seed(), depth(number));
        std::cout << "depth " << number << '\n' << picture(core(), place);
        CHECK(place.id == depth(number));
    }
}

}  // namespace
}  // namespace ark::test
