#include "observe/observation.hpp"

#include <nlohmann/json.hpp>

#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "run/run.hpp"
#include "support/catch.hpp"

// This program does not link the UI.
namespace ark::observe {
namespace {

std::string text_of(const Observation& observation, const MoreMembers& more = {}) {
    std::string out;
    {
        JsonWriter json{out};
        write_json(json, observation, more);
    }
    return out;
}

run::Run corridor(std::string_view row, std::vector<std::string> names = {"Mira"}) {
    const Content& content = builtin_library().content;
    const std::string wall(row.size() + 2, '#');
    const std::string source = "map = '''\n" + wall + "\n#" + std::string{row} + "#\n" + wall +
                               "\n'''\n[legend]\ng = { monster = 'goblin', state = 'asleep' }\n";
    Problems problems;
    Setup setup{content.tuning.scenario_campaign, 7};
    for (std::string& name : names) setup.heroes.push_back({std::move(name), content[setup.campaign].classes.front()});
    return {content, setup, parse_scenario(content, source, "test", problems).value(), source};
}

nlohmann::json seen_by(const run::Run& run, int seat) {
    return nlohmann::json::parse(text_of({.game = ObservedGame{run.view(hero_actor(seat)), 0xabc}}));
}

}  // namespace

TEST_CASE("without a game there is only the answer to the line") {
    const text::Messages messages{{"Say \"no\"."}};
    const std::vector<std::string> legal{"new"};
    const std::vector<std::string_view> screens{"title"};
    CHECK(text_of({screens, false, messages, legal}) ==
          R"({"screens":["title"],"ok":false,"messages":["Say \"no\"."],"legal":["new"],"outcome":null,"events":[]})");
}

TEST_CASE("a seat is told what its hero knows, and nothing behind a door") {
    const nlohmann::json seen = seen_by(corridor("g....@.+.g>"), 0);
    CHECK(seen["seed"] == 7);
    CHECK(seen["hash"] == "0000000000000abc");
    CHECK(seen["hero"]["x"] == 6);
    CHECK(seen["map"][1] == "#.......+    ");
    CHECK(seen["visible"][1] == "1111111110000");
    REQUIRE(seen["actors"].size() == 1);
    CHECK(seen["actors"][0]["kind"] == "goblin");
    CHECK(seen["actors"][0]["x"] == 1);
}

TEST_CASE("each seat is the hero of its own observation, and an actor in the other's") {
    const run::Run run = corridor("..@..>", {"Mira", "Bo"});
    const nlohmann::json first = seen_by(run, 0);
    const nlohmann::json second = seen_by(run, 1);
    CHECK(first["hero"]["name"] == "Mira");
    CHECK(second["hero"]["name"] == "Bo");
    CHECK(first["actors"][0]["kind"] == "hero");
    CHECK(first["actors"][0]["x"] == second["hero"]["x"]);
}

TEST_CASE("the caller's members come between the outcome and the game") {
    run::Run run = corridor("@>");
    run.play({hero_actor(0), action::Step{Direction::east}});
    run.play({hero_actor(0), action::Descend{}});
    const std::string text =
        text_of({.game = ObservedGame{run.view()}}, [](JsonWriter& json) { json.key("room").number(3); });
    CHECK(text.find(R"("outcome":"won","events":[],"room":3,"seed":7)") != std::string::npos);
}

}  // namespace ark::observe
