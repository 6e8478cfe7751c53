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
    CHECK(merged.text(core()) == direct.text(core()));
    CHECK(direct.text(core()).find("enchant_scroll") != std::string::npos);
}

TEST_CASE("the win rate comes with Wilson's interval") {
    sim::Report report;
    for (int run = 0; run < 100; ++run)
        report.add(
            {.class_key = "mage", .outcome = run < 40 ? sim::RunOutcome::won : sim::RunOutcome::died, .depth = 3});
    CHECK(report.text(core()).find("40.0%     30.9-49.8%") != std::string::npos);
}

TEST_CASE("the report measures how alike the wins are") {
    using sim::RunOutcome;
    sim::Report report;
    const auto add = [&](RunOutcome outcome, const std::string& weapon, const std::vector<std::string>& talents,
                         int gold_left) {
        report.add({.class_key = "monk",
                    .outcome = outcome,
                    .gold_found = 200,
                    .gold_left = gold_left,
                    .weapon = weapon,
                    .talents = talents,
                    .runes = {"bolt", "fire"},
                    .route = {"yard", "hall"},
                    .bosses = {"abbot"},
                    .lost_to = std::vector<std::string>(outcome == RunOutcome::died ? 1 : 0, "abbot")});
    };
    add(RunOutcome::won, "staff", {"calm", "fast"}, 10);
    add(RunOutcome::won, "staff", {"calm", "hard"}, 40);
    add(RunOutcome::won, "whip", {"calm", "hard"}, 200);
    add(RunOutcome::died, "axe", {"rash"}, 0);
    const std::string text = report.text(Content{});
    INFO(text);
    CHECK(text.find("monk          66.7%      2        20%  staff 67%              calm 100%              -") !=
          std::string::npos);
    CHECK(text.find("monk        1 of 3 weapons: axe\n  monk        1 of 4 talents: rash\n") != std::string::npos);
    CHECK(text.find("abbot                          1   25.0% of 4") != std::string::npos);
    CHECK(text.find("hall                           1   25.0% of 4") != std::string::npos);
}

TEST_CASE("a result names the build, the route and each boss once") {
    for (const sim::RunResult& result : results_of(bots::Bot::tactician, 0, 5, 2)) {
        INFO(to_json(result));
        CHECK(result.route.front() == "depth_1");
        CHECK(count_of(result.route) >= result.depth);
        CHECK(count_of(result.bosses) >= (result.depth - 1) / 3);
        CHECK_FALSE(result.talents.empty());
        CHECK_FALSE(contains(result.talents, "seasoned"));
        CHECK(std::ranges::count(result.granted, "seasoned") == (result.depth > 1 ? 1 : 0));
        for (const std::string& boss : result.lost_to) CHECK(contains(result.bosses, boss));
    }
}

TEST_CASE("a line of release 1 still counts, but not among builds") {
    std::string cause;
    const auto result = sim::from_json(
        R"({"seed":1,"class":"mage","outcome":"won","depth":12,"turns":9,"commands":9,"hash":"0f"})", cause);
    REQUIRE(result);
    sim::Report report;
    report.add(*result);
    CHECK(report.text(core()).find("100.0%") != std::string::npos);
    CHECK(report.text(core()).find("Among wins") == std::string::npos);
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

TEST_CASE("an understudy loses to bosses that the tactician beats, and leaves the run as it was") {
    int lost = 0;
    sim::Report report;
    for (sim::RunResult alone : results_of(bots::Bot::tactician, 0, 2, 1)) {
        const sim::RunResult result = sim::play_one({.content = &core(), .has_understudy = true}, alone.seed).result;
        REQUIRE(result.understudy_lost_to);
        for (const std::string& boss : *result.understudy_lost_to) {
            CHECK(contains(result.bosses, boss));
            lost += contains(result.lost_to, boss) ? 0 : 1;
        }
        alone.understudy_lost_to = result.understudy_lost_to;
        CHECK(to_json(alone) == to_json(result));
        std::string cause;
        report.add(sim::from_json(to_json(result), cause).value_or(sim::RunResult{}));
    }
    CHECK(lost > 0);
    CHECK(report.text(core()).find("Fights lost by the understudy") != std::string::npos);
}

}  // namespace
}  // namespace ark::test
