#include "base/json_writer.hpp"

#include <limits>
#include <vector>

#include "support/catch.hpp"

namespace ark {
namespace {

template <class Write>
std::string written(const Write& write, std::string out = {}) {
    {
        JsonWriter json{out};
        write(json);
    }
    return out;
}

}  // namespace

TEST_CASE("commas come only between values, and what the string held stays") {
    CHECK(written([](JsonWriter&) {}, "a,") == "a,");
    const auto nested = [](JsonWriter& json) {
        json.object([&] {
            json.key("none").list([] {});
            json.key("some").list(
                std::vector<std::int64_t>{0, 9, 10, 99, 100, -1, std::numeric_limits<std::int64_t>::min()},
                [&](std::int64_t number) { json.number(number); });
            json.key("text").text(",");
            json.key("empty").object([] {});
        });
    };
    CHECK(written(nested, ",") ==
          R"(,{"none":[],"some":[0,9,10,99,100,-1,-9223372036854775808],"text":",","empty":{}})");
}

TEST_CASE("each ASCII byte is escaped or not, wherever in a text it stands") {
    constexpr std::string_view hex = "0123456789abcdef";
    for (std::size_t code = 0; code < 128; ++code) {
        const std::string byte(1, static_cast<char>(code));
        std::string expected = byte;
        if (code < ' ' || code == 0x7f) expected = std::string{"\\u00"} + hex[code / 16] + hex[code % 16];
        if (byte == "\n") expected = "\\n";
        if (byte == "\"" || byte == "\\") expected = '\\' + byte;
        for (std::size_t before = 0; before < 18; ++before) {
            for (const std::string after : {"", "ж", "жжжжж"}) {
                const std::string start(before, 'a');
                const auto write = [&](JsonWriter& json) { json.text(std::string{start}.append(byte).append(after)); };
                REQUIRE(written(write) == ('"' + start).append(expected).append(after) + '"');
            }
        }
    }
}

}  // namespace ark
