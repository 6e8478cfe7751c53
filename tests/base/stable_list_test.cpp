#include "base/stable_list.hpp"

#include <string>

#include "support/catch.hpp"

namespace ark {
namespace {

static_assert(std::ranges::random_access_range<StableList<int>>);
static_assert(std::ranges::random_access_range<const StableList<int>>);

TEST_CASE("an element of a stable list stays where it is while others come and go") {
    StableList<int> list;
    list.push_back(1);
    const int& kept = list.emplace_back(2);
    for (int more = 3; more < 1000; ++more) list.push_back(more);
    CHECK(*list.insert(list.begin(), 0) == 0);
    list.erase_if([](int one) { return one == 1 || one > 3; });
    CHECK(std::vector(list.begin(), list.end()) == std::vector{0, 2, 3});
    CHECK(&list[1] == &kept);
}

TEST_CASE("a copy of a stable list shares nothing with it, whatever it held before") {
    StableList<std::string> list;
    list.push_back("a");
    list.push_back("b");
    for (int earlier = 0; earlier < 4; ++earlier) {
        StableList<std::string> copy;
        for (int i = 0; i < earlier; ++i) copy.push_back("old");
        CHECK(copy != list);
        copy = list;
        CHECK(copy == list);
        copy.back() = "c";
        CHECK(list.back() == "b");
    }
}

}  // namespace
}  // namespace ark
