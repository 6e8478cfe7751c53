#include "base/small_list.hpp"

#include "support/catch.hpp"

namespace ark::test {
namespace {

TEST_CASE("a small list keeps its elements as it outgrows its room and shrinks again") {
    const auto all_of = [](const SmallList<int, 2>& list) { return std::vector<int>{list.begin(), list.end()}; };
    SmallList<int, 2> list{1, 2};
    list.append(std::array{1, 3});
    CHECK(all_of(list) == std::vector{1, 2, 1, 3});
    list.remove(1);
    CHECK(all_of(list) == std::vector{2, 3});
    list.push_back(4);
    CHECK(all_of(list) == std::vector{2, 3, 4});
    list.clear();
    list.append(std::array{7, 8, 9});
    CHECK(all_of(list) == std::vector{7, 8, 9});
    *list.begin() = 6;
    list.pop_back();
    CHECK(all_of(list) == std::vector{6, 8});
}

}  // namespace
}  // namespace ark::test
