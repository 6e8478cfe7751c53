#include "packs.hpp"

namespace ark::test {
namespace {

const std::string corridor = R"(map = """
##############
#g...@......>#
##############
"""
[hero]
hp = 5
effects = { bleed = 6 }

[legend.g]
monster = "goblin"
state = "chase"
hp = 2
effects = { bleed = 3 }
)";

Scenario scenario_from(const std::string& text) {
    Problems problems;
    const auto scenario = parse_scenario(builtin_library().content, text, "s", problems);
    INFO(describe(problems));
    REQUIRE(scenario.has_value());
    return scenario.value_or(Scenario{});
}

std::string scenario_problems(const std::string& text) {
    Problems problems;
    CHECK(!parse_scenario(builtin_library().content, text, "s", problems));
    return describe(problems);
}

TEST_CASE("a scenario is read as it is drawn") {
    const Content& content = builtin_library().content;
    const StatusId bleed = content.find<StatusDef>("bleed").value_or(StatusId{});
    const Scenario scenario = scenario_from(corridor);
    CHECK(scenario.sketch.map.rows == std::vector<std::string>{"##############", "#g...@......>#", "##############"});
    CHECK(scenario.hero == ScenarioHero{.hp = 5, .effects = {{bleed, 6}}});
    CHECK(scenario.sketch.legend.elements() == std::vector{Legend{.glyph = {U'g'},
                                                                  .monster = content.find<MonsterDef>("goblin"),
                                                                  .state = Mood::chase,
                                                                  .hp = 2,
                                                                  .effects = {{bleed, 3}}}});
}

TEST_CASE("a scenario as people save or type it is the same scenario") {
    const Scenario clean = scenario_from(corridor);
    CHECK(scenario_from("\xef\xbb\xbf" + replaced(corridor, "\n", "\r\n")) == clean);
    CHECK(scenario_from(replaced(corridor, "\n", " \t\n")) == clean);
    CHECK(scenario_from(replaced(corridor, "\n", "\n    ")) == clean);
    CHECK(scenario_from(replaced(corridor, "\n", "\n\t")) == clean);
    CHECK(scenario_from(replaced(corridor, "\"\"\"\n", "\"\"\"\n\n\n")) == clean);
    CHECK(scenario_from(replaced(corridor, "#\n\"\"\"", "#\"\"\"")) == clean);
    CHECK(scenario_from(replaced(replaced(corridor, "goblin", "Goblin"), "chase", "CHASE")) == clean);
}

TEST_CASE("short rows are filled with wall, and a row's own indentation stays") {
    CHECK(scenario_from("map = '''\n @\n...>\n.'''").sketch.map.rows ==
          std::vector<std::string>{" @  ", "...>", ".   "});
}

TEST_CASE("a fault in a map is reported at its cell") {
    CHECK(scenario_problems("\nmap = '''\n\n  ###\n  @.x\n'''") ==
          "s:5:5: unknown map character \"x\": the legend does not explain it\n");
    CHECK(scenario_problems("map = '''\r\n@.\r\n.@'''") == "s:3:2: a second \"@\": the hero starts on one cell\n");
    CHECK(scenario_problems("map = '''@ж\n..'''") == "s:1:11: a map is drawn in ASCII characters, without tabs\n");
    CHECK(scenario_problems("map = '..'") == "s:1:7: the map has no \"@\" for the hero to start on\n");
    CHECK(scenario_problems("map = ' '") == "s:1:7: the map is empty\n");
    CHECK(scenario_problems("") == "s:1:1: missing key \"map\"\n");
}

TEST_CASE("a map is at most 128 by 128") {
    std::string rows = "@" + std::string(127, '.') + '\n';
    for (int y = 1; y < 128; ++y) rows += ".\n";
    CHECK(scenario_from("map = '''\n" + rows + "'''").sketch.map.rows.size() == 128);
    CHECK(scenario_problems("map = '''\n" + rows + ".'''") == "s:130:1: the map is taller than 128 rows\n");
    CHECK(scenario_problems("map = '''\n." + rows + "'''") == "s:2:129: the map is wider than 128 cells\n");
}

TEST_CASE("a scenario's other faults are reported together") {
    CHECK(scenario_problems(replaced(replaced(replaced(corridor, "goblin", "goblim"), "hp = 5", "hp = 0"), "bleed = 3",
                                     "blead = 3")) ==
          R"(s:7:6: 0 is out of range: "hp" goes from 1 to 9999
s:11:11: unknown monster "goblim"; did you mean "goblin"?
s:14:13: unknown status "blead"; did you mean "bleed"?
)");
}

}  // namespace
}  // namespace ark::test
