#include "support/arena.hpp"
#include "support/next_to_act.hpp"

namespace ark::test {
namespace {

TEST_CASE("a chaser follows down a corridor, and a refusal costs nothing") {
    Arena arena{Arena::corridor("g...@......>")};
    arena.play("east");
    CHECK(arena.row() == ".g...@.....>");
    arena.play("west");
    CHECK(arena.row() == "..g.@......>");
    const State before = arena.state;
    CHECK(arena.attempt("north").refusal == Refusal::blocked);
    CHECK((arena.state == before));
    arena.play("east", 7);
    CHECK(arena.row() == ".........g.@");
    CHECK(arena.state.turn == 9);
    arena.play("descend");
    CHECK(arena.state.ending.value_or(Ending{}).outcome == Outcome::won);
}

TEST_CASE("a sleeper wakes at three cells, and does nothing else on that turn") {
    Arena arena{Arena::corridor("z...@......>")};
    arena.play("east", 2);
    arena.play("west", 2);
    CHECK(arena.row() == "z...@......>");
    arena.play("west");
    CHECK(arena.row() == "g..@.......>");
    CHECK_FALSE(arena.state.heroes[0].battle);
    arena.play("west");
    CHECK(arena.row() == ".g@........>");
    CHECK(arena.state.turn == 6);
    CHECK(arena.state.heroes[0].battle);
}

TEST_CASE("a closed door keeps a sleeper asleep") {
    Arena arena{Arena::corridor("z+@")};
    arena.play("wait", 3);
    CHECK(arena.row() == "z+@");
    arena.play("west");
    CHECK(arena.row() == "g'@");
}

TEST_CASE("wounds cost one health a turn, and recovery waits for them") {
    const std::string status = GENERATE("bleed", "poison");
    Arena arena{Arena::corridor("@."), "[hero]\nhp = 10\neffects = { " + status + " = 4 }"};
    std::vector<int> health;
    for (int turn = 1; turn <= 9; ++turn) {
        arena.play("wait");
        health.push_back(arena.hero().health);
    }
    CHECK(health == std::vector{9, 8, 7, 6, 6, 7, 7, 7, 8});
}

TEST_CASE("bleeding kills before the enemies move") {
    Arena arena{Arena::corridor("g..@"), "[hero]\nhp = 1\neffects = { bleed = 2 }"};
    arena.play("wait");
    CHECK((arena.state.ending.value_or(Ending{}).cause == Cause{id_of<StatusDef>("bleed")}));
    CHECK(arena.row() == "g..@");
    CHECK(arena.attempt("wait").refusal == Refusal::run_over);
}

TEST_CASE("a sleeper bleeds out unseen, unannounced and with no spoils") {
    Arena arena{Arena::corridor("g+@"), "[legend.g]\nmonster = 'goblin'\nhp = 2\neffects = { bleed = 3 }"};
    arena.monster().loot.push_back({id_of<ItemDef>("torch")});
    arena.play("wait");
    CHECK(arena.monster().health == 1);
    CHECK(arena.monster().mood == Mood::asleep);
    arena.play("wait");
    CHECK(arena.monsters() == 0);
    CHECK(arena.events.empty());
    CHECK(arena.state.here.items.empty());
    CHECK(arena.view().hero().gold == 0);
}

TEST_CASE("two foes due at the same moment act by id") {
    Arena arena{Arena::corridor("g@g")};
    CHECK((arena.view().turn_order(4) == std::vector{ActorId{1}, ActorId{2}, ActorId{3}, ActorId{1}}));
    arena.play("wait");
    const auto blows = arena.told<event::Attacked>();
    REQUIRE(blows.size() == 2);
    CHECK(blows[0].attacker.id == ActorId{2});
    CHECK(blows[1].attacker.id == ActorId{3});
}

TEST_CASE("speed sets how often one acts, and never how often the world turns") {
    Content content = core();
    const int speed = GENERATE(50, 100, 150, 200);
    SECTION("of a monster") {
        content.monsters.rows[id_of<MonsterDef>("goblin").index].body.speed = speed;
        Arena arena{Arena::corridor("g..............@"), "", {.content = &content}};
        arena.play("wait", 4);
        CHECK(arena.monster().at.x == 1 + 4 * speed / 100);
    }
    SECTION("of the hero") {
        content.classes.rows[id_of<ClassDef>("fighter").index].body.speed = speed;
        Arena arena{Arena::corridor("@"), "[hero]\nhp = 20\neffects = { bleed = 15 }", {.content = &content}};
        arena.play("wait", 6);
        CHECK(arena.state.turn == 600 / speed);
        CHECK(arena.hero().health == 20 - 600 / speed);
    }
}

TEST_CASE("the time allowance warns, stops recovery and sends a hunter") {
    Content content = core();
    auto& allowance = content.campaigns.rows[content.tuning.scenario_campaign.index].allowance;
    allowance = Allowance{10, 4, 50, id_of<ScriptDef>("proctor_called")};
    Arena arena{Arena::corridor("....@...."), "[hero]\nhp = 5", {.content = &content}};
    arena.play("wait", 6);
    CHECK(arena.told<event::Noted>().at(0).notice == Notice::time_short);
    arena.play("wait", 4);
    CHECK(arena.told<event::Noted>().at(0).notice == Notice::time_up);
    arena.play("wait", 3);
    CHECK(arena.hero().health == 8);
    CHECK(arena.monsters() == 1);
}

}  // namespace
}  // namespace ark::test
