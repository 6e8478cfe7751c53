#include "autoplay/auto_action.hpp"
#include "support/arena.hpp"

namespace ark::test {
namespace {

std::string hunting(std::string_view monster) {
    return "[legend.g]\nstate = 'chase'\nmonster = '" + std::string{monster} + "'\n";
}

Content with_goblin(Traits traits) {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.passive.traits = traits;
    return content;
}

TEST_CASE("a door shut on a chaser holds once, and nobody recovers behind it") {
    Arena arena{Arena::corridor("....@+.g."), hunting("moss_troll") + "[hero]\nhp = 5"};
    while (arena.terrain({6, 1}) == "door") arena.play("wait");
    CHECK(arena.state.heroes[0].battle);
    const int health = arena.hero().health;
    arena.play("close 6 1");
    while (arena.terrain({6, 1}) == "door") arena.play("wait");
    CHECK((arena.monster().at == Point{6, 1}));
    CHECK(arena.attempt("close 6 1").refusal == Refusal::doorway_blocked);
    CHECK(arena.hero().health == health);
}

TEST_CASE("a door does hold off what has no hands") {
    const Content content = with_goblin({Trait::handless, Trait::timid});
    Arena arena{Arena::corridor("g@'."), "", {.content = &content}};
    arena.play("wait");
    arena.play("east");
    arena.monster().due += 3 * ticks_per_turn;
    arena.play("east");
    arena.play("close 3 1");
    REQUIRE(arena.state.heroes[0].battle);
    arena.play("wait", 3);
    CHECK_FALSE(arena.state.heroes[0].battle);
}

TEST_CASE("a battle ends when its foes sleep or have lost track, though they are in sight") {
    Arena arena{Arena::corridor("g@......")};
    arena.play("wait");
    REQUIRE(arena.state.heroes[0].battle);
    const Content content = with_goblin({Trait::blind, Trait::rooted});
    Arena calm{Arena::corridor("g......@"), "", {.content = &content}};
    calm.state.heroes[0].battle = arena.state.heroes[0].battle;
    calm.state.heroes[0].battle->began = calm.state.heroes[0].battle->last_seen = 0;
    calm.monster().mood = GENERATE(Mood::asleep, Mood::wander);
    calm.play("wait", 3);
    CHECK(calm.view().actors().size() == 1);
    CHECK(calm.told<event::BattleEnded>().at(0).result == BattleResult::fled);
}

TEST_CASE("a battle goes on while a foe follows out of sight") {
    Arena arena{"#########\n#g@.....#\n#######.#\n#.......#\n#########", hunting("porter")};
    arena.play("wait");
    REQUIRE(arena.state.heroes[0].battle);
    arena.hero().at = {3, 3};
    arena.monster().at = {1, 1};
    arena.monster().windup.reset();
    rules::restore(arena.content, arena.state);
    int unseen = 0;
    for (; arena.view().actors().empty(); ++unseen) {
        arena.play("wait");
        REQUIRE(arena.state.heroes[0].battle);
    }
    CHECK(unseen > core().tuning.battle_memory);
}

TEST_CASE("rest spends no turn where it would restore nothing") {
    const auto first_of_rest = [](const Arena& arena) {
        return autoplay::AutoAction::rest(arena.view()).next(arena.view(), {});
    };
    Content content = with_goblin({Trait::rooted, Trait::timid});
    Arena arena{Arena::corridor("g@.."), "[hero]\nhp = 5", {.content = &content}};
    arena.play("wait");
    arena.play("east", 2);
    CHECK((first_of_rest(arena) == autoplay::Next{autoplay::Stop::in_battle}));

    content.classes.rows[id_of<ClassDef>("fighter").index].body.passive.traits = {Trait::stops_recovery};
    const Arena cursed{Arena::corridor("@"), "[hero]\nhp = 5", {.content = &content}};
    CHECK((first_of_rest(cursed) == autoplay::Next{autoplay::Stop::no_recovery}));
}

TEST_CASE("no shield stops a blow that strikes without fail") {
    Content content = with_goblin({Trait::shielded, Trait::timid});
    content.classes.rows[id_of<ClassDef>("fighter").index].body.passive.abilities = {id_of<AbilityDef>("whirlwind")};
    Arena arena{Arena::corridor("g@"), "", {.content = &content}};
    arena.play("west");
    CHECK(arena.told<event::Attacked>().at(0).blow == BlowResult::blocked);
    arena.play("skill whirlwind");
    CHECK(arena.told<event::Attacked>().at(0).blow == BlowResult::hit);
}

TEST_CASE("a stun of one turn opens a shield for the next blow, and no longer") {
    Content content = with_goblin({Trait::shielded, Trait::timid});
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.health = 99;
    Arena arena{Arena::corridor("g@"), "", {.content = &content}};
    arena.play("skill shove 1 1");
    CHECK_FALSE(arena.view().duel(arena.monster().id).mine.blocked);
    arena.play("west");
    CHECK(arena.told<event::Attacked>().at(0).blow != BlowResult::blocked);
    CHECK(arena.view().duel(arena.monster().id).mine.blocked);
}

TEST_CASE("what is resisted is named, and so is who drains") {
    Arena arena{Arena::corridor("g...@"),
                hunting("shade") + "[hero]\nforms = ['bolt']\nelements = ['frost']",
                {.class_key = "mage"}};
    arena.play("cast bolt frost 1 1");
    using What = decltype(event::Resisted::what);
    CHECK((arena.told<event::Resisted>().at(0).what == What{id_of<ElementDef>("frost")}));

    Content content = core();
    content.abilities.rows[id_of<AbilityDef>("shove").index].power.effects = {
        {effect::Afflict{id_of<StatusDef>("charmed"), 3}},
        {effect::Convert{Side::ally}},
        {effect::Damage{{2, 2}, {}, 100}}};
    Arena boss{Arena::corridor("g@"), hunting("porter"), {.content = &content}};
    boss.play("skill shove 1 1");
    CHECK((boss.told<event::Resisted>().at(0).what == What{id_of<StatusDef>("charmed")}));
    CHECK((boss.told<event::Resisted>().at(1).what == What{Sway::conversion}));
    CHECK(boss.told<event::Hurt>().at(0).drained_by.value().id == boss.hero().id);
}

TEST_CASE("a foe out of sight is marked where it was last seen") {
    const Content content = with_goblin({Trait::handless, Trait::timid});
    Arena arena{Arena::corridor("g.....'@"), "", {.content = &content}};
    CHECK(arena.view().last_seen().empty());
    arena.play("close 7 1");
    REQUIRE(arena.view().last_seen().size() == 1);
    const LastSeen mark{arena.monster().id, id_of<MonsterDef>("goblin"), {1, 1}, 0};
    CHECK((arena.view().last_seen().front() == mark));
    SECTION("until it is seen again") {
        arena.play("west");
        REQUIRE(arena.view().actors().size() == 1);
        CHECK(arena.view().last_seen().empty());
    }
    SECTION("or for as long as a chase lasts, even if it dies unseen") {
        arena.monster().statuses = {{id_of<StatusDef>("bleed"), 99}};
        arena.play("wait", content.tuning.chase_memory - 1);
        CHECK(arena.monsters() == 0);
        CHECK((arena.view().last_seen() == std::vector{mark}));
        arena.play("wait");
        CHECK(arena.view().last_seen().empty());
    }
}

TEST_CASE("a foe seen to die leaves no mark") {
    Arena arena{Arena::corridor("g@"), hunting("goblin") + "hp = 1"};
    while (arena.monsters() > 0) arena.play("west");
    CHECK(arena.view().last_seen().empty());
}

}  // namespace
}  // namespace ark::test
