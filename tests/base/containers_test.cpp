#include "base/bytes.hpp"
#include "support/catch.hpp"

namespace ark {
namespace {

TEST_CASE("a box is copied and compared by what it holds") {
    const Boxed<std::string> first{std::string{"one"}};
    Boxed<std::string> second = first;
    CHECK(second == first);
    second->append(" more");
    CHECK(*first == "one");
    CHECK_FALSE(second == first);
    second.reset();
    CHECK_FALSE(first == second);
    CHECK(second == Boxed<std::string>{});
}

TEST_CASE("a lazy list is unpacked once, when first read, and an edit leaves its copies alone") {
    static int unpacked = 0;
    unpacked = 0;
    const LazyList<char> list{"abc", [](std::string_view bytes) {
                                  ++unpacked;
                                  return std::vector<char>(bytes.begin(), bytes.end());
                              }};
    LazyList<char> copy = list;
    CHECK(unpacked == 0);
    copy.edit().push_back('d');
    CHECK(copy.elements() == std::vector{'a', 'b', 'c', 'd'});
    CHECK(list.elements() == std::vector{'a', 'b', 'c'});
    CHECK(unpacked == 1);
}

TEST_CASE("boxes and lazy lists come back from bytes") {
    const LazyList<Boxed<int>> list{1, std::nullopt, 3};
    ByteWriter writer;
    writer.write(list);
    writer.write(7);
    ByteReader reader{writer.bytes()};
    const auto read = reader.next<LazyList<Boxed<int>>>();
    CHECK(reader.next<int>() == 7);
    CHECK(read.elements() == list.elements());
}

}  // namespace
}  // namespace ark
