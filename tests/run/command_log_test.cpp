#include "run/command_log.hpp"

#include "base/dice.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

TEST_CASE("a long tape reads back whole from any earlier end, whether that part was put away or not") {
    run::CommandLog log;
    std::vector<run::CommandLog::Entry> written;
    std::vector<std::pair<run::CommandLog::Offset, std::size_t>> ends{{0, 0}};
    Dice dice{5};
    while (log.end() < 3 * run::CommandLog::stretch + 100) {
        const Action action = dice.chance(80) ? Action{action::Step{dice.pick(values_of<Direction>)}}
                                              : action::Attack{{dice.below(99), 7}};
        written.emplace_back(action);
        log.add(action);
        if (written.size() % 100 != 0) continue;
        const run::Checkpoint checkpoint{dice.below(1000), 3, dice.next()};
        written.emplace_back(checkpoint);
        log.add(checkpoint);
        if (dice.chance(3)) ends.emplace_back(log.end(), written.size());
    }
    ends.emplace_back(log.end(), written.size());
    for (const auto& [from, skipped] : ends) {
        std::vector<run::CommandLog::Entry> read;
        log.read(from, [&](const run::CommandLog::Entry& entry) { read.push_back(entry); });
        REQUIRE(std::ranges::equal(read, std::span{written}.subspan(skipped)));
    }
}

}  // namespace
}  // namespace ark::test
