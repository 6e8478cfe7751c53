#include <iostream>

#include "levels.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

// For the eye: ARKANUM_SEED=7 test_gen "[gallery]"
TEST_CASE("print every level of one seed", "[.gallery]") {
    for (const PlaceId id : college_places()) {
        const Place place = gen::make_place(core(), first_seed(), id);
        std::cout << core()[id].key << '\n' << picture(core(), place);
        CHECK(place.id == id);
    }
}

}  // namespace
}  // namespace ark::test
