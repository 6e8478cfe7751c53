#include "support/party.hpp"

// Whom the world waits for, in a party.
namespace ark::test {
namespace {

// The two halls do not see each other.
const std::string two_halls = "############\n#@.........#\n############\n#.........g#\n############";
constexpr Point far_from_goblin{1, 1};
constexpr Point beside_goblin{9, 3};

Content with_sturdy_goblins() {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.health = 500;
    return content;
}

TEST_CASE("nobody waits while it is calm, and the clock follows whoever is ahead") {
    Party party{Arena::corridor("@..................."), {{10, 1}, {9, 1}}};
    const Turn start = party.state.turn;
    party.by(0, "east", 6);
    CHECK(party.state.turn == start + 6);
    party.by(1, "west", 6);
    CHECK(party.state.turn == start + 6);
    party.by(1, "west", 2);
    CHECK(party.state.turn == start + 8);
    CHECK(party.state.here.turns_spent == 8);
    CHECK_FALSE(party.awaits(0));
    CHECK_FALSE(party.awaits(1));
}

TEST_CASE("the world waits only for the hero in danger, and the other keeps pace") {
    const Content content = with_sturdy_goblins();
    Party party{two_halls, {far_from_goblin, beside_goblin}, "", content};
    CHECK_FALSE(party.awaits(0));
    REQUIRE(party.awaits(1));
    const Turn start = party.state.turn;
    party.by(0, "east");
    CHECK(party.refusal(0, "east") == Refusal::not_your_turn);
    CHECK(party.state.turn == start);
    party.by(1, "wait", 3);
    CHECK(party.state.turn == start + 3);
    party.by(0, "east");
    CHECK(party.refusal(0, "east") == Refusal::not_your_turn);
}

TEST_CASE("heroes in danger act once each, in any order, and then the foes") {
    const std::size_t first = GENERATE(0U, 1U);
    const Content content = with_sturdy_goblins();
    Party party{Arena::corridor("@g."), {{1, 1}, {3, 1}}, "", content};
    const Turn start = party.state.turn;
    party.by(first, "attack 2 1");
    CHECK(party.told<event::Attacked>().size() == 1);
    CHECK(party.refusal(first, "wait") == Refusal::not_your_turn);
    CHECK_FALSE(party.awaits(first));
    CHECK(party.awaits(1 - first));
    party.by(1 - first, "attack 2 1");
    CHECK(party.told<event::Attacked>().size() == 2);
    CHECK(party.state.turn == start + 1);
    CHECK((party.awaits(0) && party.awaits(1)));
}

TEST_CASE("what takes no time never waits for a turn") {
    Party party{Arena::corridor("@g."), {{1, 1}, {3, 1}}};
    party.state.heroes[0].talents_offered = 1;
    party.by(0, "wait");
    party.by(0, "talent " + core()[party.view(0).talent_choices().at(0)].key);
    CHECK(party.state.heroes[0].talents_chosen == 1);
}

TEST_CASE("an idle hero is awaited before anything hurts") {
    Party party{"################\n#@.............#\n################\n#.............g#\n################",
                {{1, 1}, {1, 3}}};
    party.monster().mood = Mood::wander;
    party.monster().heard_noise = Point{1, 3};
    REQUIRE_FALSE(party.awaits(1));
    const int health = party.body(1).health;
    for (int i = 0; i < 40 && !party.refusal(0, "wait"); ++i) REQUIRE(party.body(1).health == health);
    CHECK(party.awaits(1));
}

TEST_CASE("a hero who is losing health is awaited") {
    Party party{Arena::corridor("@.."), {{1, 1}, {3, 1}}};
    party.body(1).statuses.push_back({id_of<StatusDef>("bleed"), 9});
    rules::restore(core(), party.state);
    const int health = party.body(1).health;
    party.by(0, "wait");
    CHECK(party.awaits(1));
    CHECK(party.body(1).health == health);
}

TEST_CASE("one hero's battle does not stop another's recovery") {
    Content content = with_sturdy_goblins();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.weapon.damage = {1, 1};
    Party party{two_halls, {far_from_goblin, beside_goblin}, "", content};
    party.by(1, "attack 10 3");
    party.body(0).health = party.body(1).health = 15;
    party.by(1, "wait", 3 * content.tuning.recovery_interval);
    CHECK_FALSE(party.view(0).battle());
    CHECK(party.view(1).battle());
    CHECK(party.body(0).health == 18);
    CHECK(party.body(1).health <= 15);
}

// A goblin beside the second hero has wound up a blow at that hero.
Party under_announced_blow(Content& content) {
    const AbilityId ability{0};
    content.abilities.rows.front() = {.key = "slam"};
    content.abilities.rows.front().power = {{Shape::cell, 1, 0}, {{effect::Damage{{5, 5}}}}};
    Party party{Arena::corridor("@..g"), {{2, 1}, {3, 1}}, "", content};
    party.by(0, "wait");
    party.by(1, "wait");
    party.monster().windup = Windup{};
    party.monster().windup->ability = ability;
    party.monster().windup->target = {3, 1};
    party.monster().windup->cells = {{3, 1}};
    party.monster().windup->since = party.state.now - 1;
    return party;
}

TEST_CASE("an announced blow lands only after those whom it threatens have acted") {
    Content content = with_sturdy_goblins();
    Party party = under_announced_blow(content);
    const int health = party.body(1).health;
    party.by(0, "wait");
    CHECK(party.body(1).health == health);
    party.by(1, "wait");
    CHECK(party.body(1).health < health);
}

TEST_CASE("trading a friend onto a marked cell asks first") {
    Content content = with_sturdy_goblins();
    const Party party = under_announced_blow(content);
    const auto warning = party.view(1).warning(party.action("west"));
    REQUIRE(warning);
    CHECK(warning->friends == std::vector{hero_actor(0)});
    CHECK(party.view(0).warning(party.action("east")).value().friends.empty());
}

}  // namespace
}  // namespace ark::test
