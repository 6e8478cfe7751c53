#include "run/command_log.hpp"

#include "base/dice.hpp"
#include "base/gzip.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

TEST_CASE("a long log reads back whole from any earlier end, whether that part is compressed or not") {
    constexpr std::size_t chunk = run::CommandLog::chunk_bytes;
    run::CommandLog log;
    std::string written;
    std::vector<std::size_t> ends{0, chunk - 1, chunk, chunk + 1};
    Dice dice{5};
    while (log.size() < 4 * chunk) {
        const std::string lines = written.size() > chunk && written.size() < 2 * chunk
                                      ? std::string(2 * chunk, 'x') + '\n'
                                      : "attack " + std::to_string(dice.below(99)) + " 7!\n";
        log.add(lines);
        written += lines;
        if (dice.below(5000) == 0) ends.push_back(log.size());
    }
    ends.push_back(log.size());
    REQUIRE(log.size() == written.size());
    for (const std::size_t end : ends) CHECK(log.text_from(end) == written.substr(end));
    CHECK(log.ends_with(written.substr(chunk)));
    CHECK(!log.ends_with("wait!\n"));
}

TEST_CASE("compressed data that is damaged, cut short or too large is refused") {
    const std::string text(100'000, 'a');
    std::string compressed = gzip(text);
    CHECK(gunzip(compressed, text.size()) == text);
    CHECK(!gunzip(compressed, text.size() - 1));
    CHECK(!gunzip(compressed.substr(0, compressed.size() - 1), text.size()));
    CHECK(!gunzip("", 100));
    CHECK(gunzip(gzip(""), 0) == "");
    compressed[compressed.size() - 6] ^= 1;  // In the checksum.
    CHECK(!gunzip(compressed, 2 * text.size()));
}

}  // namespace
}  // namespace ark::test
