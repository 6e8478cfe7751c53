#include "base/baked.hpp"
#include "base/numbers.hpp"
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
    BakedWriter writer;
    writer.write(list);
    writer.write(7);
    BakedReader reader{writer.bytes()};
    const auto read = reader.next<LazyList<Boxed<int>>>();
    CHECK(reader.next<int>() == 7);
    CHECK(read.elements() == list.elements());
}

struct BakedSample {
    Range range{2, 5};
    std::vector<int> list{1, 2};
    std::optional<Range> maybe = Range{3, 3};
    std::variant<int, std::string> either = "usual";
    ARK_FIELDS(BakedSample, range, list, maybe, either);
};

TEST_CASE("a field that is baked comes back whatever its default, and takes no room if it has that") {
    const auto baked_bytes = [](const BakedSample& sample) {
        BakedWriter writer;
        writer.write(sample);
        return writer.bytes();
    };
    CHECK(baked_bytes({}).size() == 1);
    for (const BakedSample& sample :
         {BakedSample{}, BakedSample{{0, 0}, {}, std::nullopt, 0}, BakedSample{{2, 0}, {0}, Range{0, 3}, ""},
          BakedSample{{0, 5}, std::vector(300, 7), Range{}, std::string(20'000, 'x')}})
        CHECK(BakedReader{baked_bytes(sample)}.next<BakedSample>() == sample);
}

}  // namespace
}  // namespace ark
