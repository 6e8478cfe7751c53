#include "sim/simulate.hpp"

#include "sim/report.hpp"
#include "support/arena.hpp"

namespace ark::test {
namespace {

std::vector<sim::RunResult> results_of(bots::Bot bot, std::uint32_t first_seed, std::uint64_t runs, int jobs) {
    std::vector<sim::RunResult> results;
    sim::simulate({.content = &core(), .bot = bot, .first_seed = first_seed, .runs = runs, .jobs = jobs},
                  [&](const sim::Played& played) {
                      results.push_back(played.result);
                      return true;
                  });
    return results;
}

std::string lines_of(const std::vector<sim::RunResult>& results) {
    std::string lines;
    for (const sim::RunResult& result : results) lines += to_json(result) + "\n";
    return lines;
}

TEST_CASE("any number of jobs, and any split into shards, gives the same runs in the same order") {
    const std::string whole = lines_of(results_of(bots::Bot::brawler, 10, 12, 1));
    CHECK(lines_of(results_of(bots::Bot::brawler, 10, 12, 5)) == whole);
    CHECK(lines_of(results_of(bots::Bot::brawler, 10, 5, 2)) + lines_of(results_of(bots::Bot::brawler, 15, 7, 2)) ==
          whole);
}

TEST_CASE("a report read back from JSON lines in another order is the same report") {
    auto results = results_of(bots::Bot::tactician, 0, 3, 2);
    sim::Report direct;
    for (const sim::RunResult& result : results) direct.add(result);
    std::ranges::reverse(results);
    sim::Report merged;
    std::string cause;
    for (const sim::RunResult& result : results)
        merged.add(sim::from_json(to_json(result), cause).value_or(sim::RunResult{}));
    CHECK(merged.text() == direct.text());
    CHECK(direct.text().find("enchant_scroll") != std::string::npos);
}

TEST_CASE("the win rate comes with Wilson's interval") {
    sim::Report report;
    for (int run = 0; run < 100; ++run)
        report.add(
            {.class_key = "mage", .outcome = run < 40 ? sim::RunOutcome::won : sim::RunOutcome::died, .depth = 3});
    CHECK(report.text().find("40.0%     30.9-49.8%") != std::string::npos);
}

TEST_CASE("a line that is no result is refused with its cause") {
    std::string cause;
    CHECK_FALSE(sim::from_json("won", cause));
    CHECK(cause.find("JSON object") != std::string::npos);
    CHECK_FALSE(sim::from_json(R"({"seed": -1})", cause));
    CHECK(cause.starts_with("\"seed\" must be"));
    CHECK_FALSE(sim::from_json(R"({"seed": 1, "class": "\u001b[2J"})", cause));
    CHECK(cause.starts_with("\"class\" must be"));
}

TEST_CASE("each bot finishes its runs, and the wiser get deeper") {
    int shallower = 0;
    for (const bots::Bot bot : values_of<bots::Bot>) {
        int depths = 0;
        for (const sim::RunResult& result : results_of(bot, 100, 9, 2)) {
            CHECK(result.outcome != sim::RunOutcome::stalled);
            depths += result.depth;
        }
        CHECK(depths > std::exchange(shallower, depths));
    }
}

}  // namespace
}  // namespace ark::test
