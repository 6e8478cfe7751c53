#include "support/arena.hpp"

namespace ark::test {
namespace {

constexpr std::string_view all_runes =
    "[hero]\nforms = ['bolt', 'burst', 'cone', 'wall']\nelements = ['fire', 'frost', 'spark', 'force', 'venom', "
    "'verdure']\n";

Arena with_mage(std::string_view map, const std::string& extra = "") {
    return Arena{map, std::string{all_runes} + extra, {.class_key = "mage"}};
}

TEST_CASE("fire runs along grass, burns out, and then costs nothing") {
    Arena arena = with_mage(Arena::corridor(R"(@.."""""""""".")"));
    arena.play("cast bolt fire 4 1");
    CHECK(arena.terrain({4, 1}) == "fire");
    arena.play("wait", 60);
    CHECK(arena.terrain({4, 1}) == "ash");
    CHECK(arena.terrain({7, 1}) == "ash");
    CHECK(arena.terrain({15, 1}) == "grass");
    CHECK(arena.state.here.schedule.empty());
}

TEST_CASE("water carries a spark to whoever stands in it, as the preview shows") {
    Arena arena =
        with_mage(Arena::corridor("@...~~w.w"), "[legend.w]\nmonster = 'gargoyle'\nterrain = 'shallow_water'");
    const action::Cast spark{id_of<FormDef>("bolt"), id_of<ElementDef>("spark"), Point{5, 1}};
    CHECK((arena.view().preview(spark) == std::vector<Point>{{5, 1}, {6, 1}, {7, 1}}));
    REQUIRE(arena.attempt(spark).accepted());
    CHECK(arena.monster(0).health < arena.monster(0).stats().health);
    CHECK(arena.monster(1).health == arena.monster(1).stats().health);
}

TEST_CASE("frost freezes water, and fire thaws it") {
    Arena arena = with_mage(Arena::corridor("@..~"));
    arena.play("cast bolt frost 4 1");
    CHECK(arena.terrain({4, 1}) == "ice");
    arena.play("cast bolt fire 4 1");
    CHECK(arena.terrain({4, 1}) == "shallow_water");
}

TEST_CASE("gas fills a room until a door opens, and thins to nothing") {
    Arena arena{Arena::corridor("...+@...")};
    arena.state.here.clouds = {{{1, 1}, id_of<CloudDef>("swamp_gas"), 150}};
    rules::restore(arena.content, arena.state);
    arena.play("wait", 10);
    CHECK(arena.state.here.clouds.size() == 3);
    arena.play("west");
    arena.play("wait", 10);
    CHECK(arena.view().cloud({6, 1}));
    arena.play("wait", 400);
    CHECK(arena.state.here.clouds.empty());
}

TEST_CASE("a flame sets off a whole cloud of swamp gas at once") {
    Arena arena = with_mage(Arena::corridor("@...." + std::string(60, '.') + "z"));
    for (int x = 5; x <= 66; ++x) arena.state.here.clouds.push_back({{x, 1}, id_of<CloudDef>("swamp_gas"), 10});
    rules::restore(arena.content, arena.state);
    arena.monster().health = 1;
    arena.play("cast bolt fire 5 1");
    CHECK(arena.state.here.clouds.empty());
    CHECK(arena.monsters() == 0);
    CHECK(arena.told<event::LoopCut>().empty());
}

TEST_CASE("moss heals a hole in its patch, and then rests") {
    Arena arena = with_mage("#######\n#..mmm#\n#@.mmm#\n#..mmm#\n#######", "[legend.m]\nterrain = 'moss'");
    arena.play("cast bolt frost 4 2");
    CHECK(arena.terrain({4, 2}) == "floor");
    arena.play("wait", 30);
    CHECK(arena.terrain({4, 2}) == "moss");
    CHECK(arena.state.here.schedule.empty());
}

TEST_CASE("a monster springs a trap that a hero is warned of") {
    Arena arena{Arena::corridor("g^.^@"), "[legend.'^']\nterrain = 'spike_trap'"};
    CHECK(arena.view().warning(action::Step{Direction::west}));
    arena.play("wait");
    CHECK(arena.told<event::TrapSprung>().at(0).who.id == ActorId{2});
}

TEST_CASE("darkness hides what a torch shows") {
    Arena arena{Arena::corridor("@,,d"),
                "[hero]\nitems = ['torch']\n[legend.',']\ndark = true\n[legend.d]\ndark = true\nitem = 'sword'"};
    CHECK(arena.view().sees({4, 1}));
    arena.play("remove " + arena.letter("torch"));
    CHECK(arena.view().sees({2, 1}));
    CHECK_FALSE(arena.view().sees({3, 1}));
    CHECK(arena.view().items().size() == 1);
}

TEST_CASE("what changes out of sight is remembered as it was") {
    Arena arena{"#########\n#g+.....#\n#######.#\n#.......#\n#.#######\n#@......#\n#########"};
    arena.state.here.memories[0].terrain[{2, 1}] = id_of<TerrainDef>("door");
    rules::restore(arena.content, arena.state);
    arena.play("wait");
    CHECK(arena.terrain({2, 1}) == "open_door");
    CHECK(arena.view().terrain({2, 1}) == id_of<TerrainDef>("door"));
    CHECK(arena.events.empty());
}

TEST_CASE("no leap or exchange passes bars, which could shut the hero in") {
    Arena arena{Arena::corridor("@.|.z"),
                "[hero]\nitems = ['exchange_wand']\n[legend.'|']\nterrain = 'bars'",
                {.class_key = "mage"}};
    arena.play("use " + arena.letter("exchange_wand") + " 5 1");
    CHECK(arena.hero().at.x == 1);
    arena.play("skill flicker 4 1");
    CHECK(arena.hero().at.x == 2);
}

TEST_CASE("taking off wings over a chasm counts as a hazard") {
    Arena arena{Arena::corridor("@:"), "[hero]\nitems = ['feather_mantle']"};
    const auto mantle = static_cast<Letter>(arena.letter("feather_mantle")[0] - 'a');
    REQUIRE(arena.attempt(action::Equip{mantle}).accepted());
    CHECK_FALSE(arena.view().warning(action::Remove{mantle}));
    arena.play("east");
    CHECK(arena.view().warning(action::Remove{mantle}));
    CHECK(arena.view().warning(action::Equip{Letter{1}}));
    CHECK_FALSE(arena.view().warning(action::Drop{Letter{0}}));
}

TEST_CASE("a chasm drops the hero a level, hurt but alive") {
    Content content = core();
    content.places.rows[content[content.tuning.scenario_campaign].start.index].next = id_of<PlaceDef>("depth_2");
    Arena arena{Arena::corridor("@:"), "[hero]\nhp = 2", {.content = &content}};
    arena.play("east");
    CHECK(arena.view().depth() == 2);
    CHECK(arena.told<event::Hurt>().at(0).health_left == 1);
}

TEST_CASE("wading wakes sleepers without a notice on every step") {
    Arena arena{Arena::corridor("@D.....g"),
                "[legend.D]\nterrain = 'deep_water'\n[legend.g]\nmonster = 'goblin'\nstate = 'asleep'"};
    arena.play("east");
    CHECK(arena.monster().mood != Mood::asleep);
    CHECK(arena.told<event::Noted>().empty());
}

}  // namespace
}  // namespace ark::test
