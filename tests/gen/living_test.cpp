// The built-in terrain and vault machinery, played through the rules.

#include "levels.hpp"
#include "rules/rules.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

class Trial {
public:
    explicit Trial(const Scenario& scenario) {
        const Content& content = core();
        const CampaignId campaign = content.tuning.scenario_campaign;
        state_ = rules::start(content, {campaign, 1, {{"Mira", content[campaign].classes.front()}}}, scenario, events_);
    }

    void play(const Action& action) {
        REQUIRE(rules::play(core(), state_, {hero_actor(0), action}, events_).accepted());
    }

    // In WASD.
    void walk(std::string_view keys) {
        for (const char key : keys) play(action::Step{values_of<Direction>[std::string_view{"wsda"}.find(key)]});
    }

    void wait(int turns) {
        for (; turns > 0; --turns) play(action::Wait{});
    }

    void cast(std::string_view element, Point at) {
        play(action::Cast{id_of<FormDef>("bolt"), id_of<ElementDef>(element), at});
    }

    int count(std::string_view terrain) const {
        return static_cast<int>(std::count(place().terrain.begin(), place().terrain.end(), id_of<TerrainDef>(terrain)));
    }

    const Place& place() const { return state_.here; }
    const State& state() const { return state_; }

private:
    Events events_;
    State state_;
};

// With the vaults' legend, and a hero who knows every rune.
Scenario scenario_of(std::vector<std::string> rows, std::vector<Legend> more = {}) {
    Scenario scenario{core()[id_of<VaultDef>("furnishings")].sketch, {}};
    scenario.sketch.map.rows = std::move(rows);
    scenario.sketch.legend.edit().insert(scenario.sketch.legend.end(), more.begin(), more.end());
    scenario.hero.forms = {id_of<FormDef>("bolt")};
    for (const char* const key : {"fire", "frost", "spark", "force"})
        scenario.hero.elements.push_back(id_of<ElementDef>(key));
    return scenario;
}

Legend terrain_as(char glyph, std::string_view terrain) {
    return {.glyph = {static_cast<char32_t>(glyph)}, .terrain = id_of<TerrainDef>(terrain)};
}

// With the hero at one of its cells.
Scenario inside(std::string_view vault, Point start) {
    Scenario scenario{core()[id_of<VaultDef>(vault)].sketch, {}};
    scenario.sketch.map.rows[start.y][start.x] = '@';
    return scenario;
}

TEST_CASE("fire runs through grass, doors and shelves, and leaves a way through and nothing due") {
    Trial trial{scenario_of({"@...;;,\",;+;8;,", "....;;,\",;+;8;,"})};
    trial.cast("fire", {4, 0});
    trial.wait(80);
    CHECK(trial.count("ash") >= 20);
    CHECK(trial.count("fire") + trial.count("blaze") == 0);
    CHECK(trial.place().schedule.empty());
    CHECK(trial.place().clouds.empty());
}

TEST_CASE("frost freezes water, and deep water thaws") {
    Trial trial{scenario_of({"@.~}"})};
    trial.cast("frost", {3, 0});
    CHECK(trial.count("floe") == 1);
    trial.wait(30);
    CHECK(trial.count("deep_water") == 1);
}

TEST_CASE("a spark runs through water to whoever stands in it") {
    Legend wader = terrain_as('W', "shallow_water");
    wader.monster = id_of<MonsterDef>("ringer");
    Trial trial{scenario_of({"@.~~#", "###~#", "###W#"}, {wader})};
    const int before = trial.place().actors[1].health;
    trial.cast("spark", {2, 0});
    CHECK(trial.place().actors[1].health < before);
}

TEST_CASE("a flame sets off a whole cloud of swamp gas") {
    Trial trial{scenario_of({"@......o...", "#####......", "#####......"}, {terrain_as('o', "puffball")})};
    trial.cast("force", {7, 0});
    trial.wait(2);
    REQUIRE(trial.place().clouds.size() >= 8);
    trial.wait(1);
    trial.cast("fire", {6, 0});
    CHECK(trial.place().clouds.empty());
}

TEST_CASE("force breaks what its description says") {
    const auto [before, after] =
        GENERATE(std::pair{"cracked_wall", "rubble"}, std::pair{"shelf", "paper"}, std::pair{"old_ice", "ice"},
                 std::pair{"oil_cask", "oil"}, std::pair{"spike_trap", "spent_trap"});
    Trial trial{scenario_of({"@...X"}, {terrain_as('X', before)})};
    trial.cast("force", {4, 0});
    CHECK(core()[trial.place().terrain[{4, 0}]].key == after);
}

TEST_CASE("every trap works once") {
    for (const TerrainDef& def : core().terrains.rows) {
        if (def.look.glyph.code != '^') continue;
        INFO(def.key);
        Trial trial{scenario_of({"@X......"}, {terrain_as('X', def.key)})};
        trial.walk("d");
        CHECK(trial.count(def.key) == 0);
    }
}

TEST_CASE("of two cages only one ever opens") {
    Trial trial{inside("prize_day", {2, 3})};
    trial.walk("addddd");
    CHECK(trial.count("gate") == 1);
    CHECK(trial.place().terrain[{2, 2}] == core().tuning.floor);
}

TEST_CASE("the examination is passed by sun, moon and star, in that order") {
    Trial trial{inside("examination", {2, 3})};
    const action::Operate star{{1, 4}};
    const action::Operate sun{{3, 4}};
    trial.play(sun);
    trial.play(star);
    CHECK(trial.count("gate") == 1);
    trial.play(sun);
    trial.walk("dddd");
    trial.play(action::Operate{{7, 4}});
    trial.walk("aaaa");
    CHECK(trial.count("gate") == 1);
    trial.play(star);
    CHECK(trial.count("gate") == 0);
}

TEST_CASE("the falling stage leaves time to take the prize and run") {
    Trial trial{inside("falling_stage", {4, 4})};
    const int chasms = trial.count("chasm");
    trial.walk("www");
    trial.play(action::Pickup{});
    trial.walk("sss");
    CHECK(trial.count("chasm") == chasms);
    trial.wait(1);
    CHECK(trial.count("chasm") > chasms);
    CHECK(trial.place().actors[0].at == Point{4, 4});
}

TEST_CASE("a lever runs out the drawbridge and opens the guardroom") {
    Trial trial{inside("drawbridge", {6, 3})};
    trial.walk("a");
    CHECK(trial.count("bridge") == 2);
    CHECK(trial.count("stone_door") == 0);
}

TEST_CASE("bait springs its trap") {
    Trial ambush{inside("trophy_room", {5, 2})};
    ambush.walk("w");
    CHECK(ambush.count("stone_door") + ambush.count("plate") == 0);

    Trial gas{inside("miasma", {1, 2})};
    gas.walk("w");
    CHECK(!gas.place().clouds.empty());

    Trial fire{inside("book_burning", {4, 2})};
    fire.walk("w");
    CHECK(fire.count("fire") == 0);
    fire.wait(3);
    CHECK(fire.count("fire") > 0);
}

TEST_CASE("a word wins the hound over") {
    Trial trial{inside("kennel", {2, 1})};
    trial.walk("d");
    CHECK(trial.place().actors[1].side == Side::ally);
}

// The Keeper dies of poison behind a wall, so no hero has a hand in it. His guard lets only a little through.
TEST_CASE("the clapper decides the ending, however the Keeper dies") {
    const auto [fate, ending] = GENERATE(std::pair{"lost", "ending.silence"}, std::pair{"kept", "ending.rung"},
                                         std::pair{"sold", "ending.bargain"});
    const Legend scholar{.glyph = {'N'}, .monster = id_of<MonsterDef>("old_scholar")};
    const Legend keeper{.glyph = {'K'},
                        .monster = id_of<MonsterDef>("keeper_unwound"),
                        .hp = 1,
                        .effects = {{id_of<StatusDef>("poison"), 60}}};
    Scenario scenario = scenario_of({"N@#K"}, {scholar, keeper});
    if (std::string_view{fate} != "lost") scenario.hero.items = {id_of<ItemDef>("bell_clapper")};
    Trial trial{scenario};
    if (std::string_view{fate} == "sold") {
        trial.walk("a");
        trial.play(action::Answer{2});
    }
    for (int turn = 0; turn < 60 && !trial.state().ending; ++turn) trial.wait(1);
    CHECK(trial.state().ending.value().text.value().key == ending);
}

}  // namespace
}  // namespace ark::test
