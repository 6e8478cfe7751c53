#include "text/describe/describe.hpp"
#include "text/language/message_key.hpp"
#include "text/table.hpp"

namespace ark::text {
namespace {

using test::mentions;

TEST_CASE("a boss's page gives each ability's sentence, and leaves out the workings of its room") {
    const Language language{test::workshop(), "en"};
    const Content& content = language.content();
    int bosses = 0;
    for (const MonsterId id : content.table<MonsterDef>().by_key) {
        const Passive& passive = content[id].body.passive;
        if (!passive.traits.has(Trait::boss)) continue;
        ++bosses;
        const std::string page = test::lines_of(describe(language, id).facts);
        INFO(page);
        CHECK_FALSE(mentions(page, "elsewhere"));
        CHECK_FALSE(mentions(page, "(on: "));
        for (const AbilityId ability : passive.abilities) CHECK(mentions(page, language.description(ability)));
    }
    CHECK(bosses >= 8);
}

TEST_CASE("what a trigger restores or counts is not said to be on oneself") {
    const Language language{test::workshop(), "en"};
    for (const std::string_view key : {"leech_jar", "storm_jar"}) {
        const std::string page = test::lines_of(describe(language, test::id_of<ItemDef>(key)).facts);
        INFO(page);
        CHECK(mentions(page, "On landing a blow"));
        CHECK_FALSE(mentions(page, "on oneself"));
    }
}

TEST_CASE("every effect of the game that is told has a sentence of its own") {
    for (const std::string_view code : test::languages) {
        const Language language{builtin_library(), code};
        for (const StatusId id : language.content().table<StatusDef>().by_key) {
            const StatusDef& def = language.content()[id];
            INFO(code << " " << def.key);
            CHECK((def.silent || language.has(key_of("status", def.key, "gained")) ||
                   language.has(key_of("status", def.key, "gained_you"))));
        }
    }
}

TEST_CASE("the narrator shows the way out of a blast that takes more than a step") {
    test::GameTable game{R"(map = """
###########
#...@....B#
###########
"""
legend.B = { monster = "bursar", state = "chase" }
)"};
    game.play("wait");
    game.play("wait");
    CHECK(mentions(game.read("status"), "The nearest clear ground: 2 "));
    CHECK(explain_stop(game.language, game.view, "in_battle").starts_with("There is no rest until the boss falls"));
}

TEST_CASE("the narrator does not follow a foe that cannot move, and tells when a foe's points change") {
    test::GameTable game{R"(map = """
#########
#.......#
#c..@..P#
#.......#
#########
"""
legend.c = { monster = "stone_chorister", state = "chase" }
legend.P = { monster = "precentor", state = "chase" }
)"};
    Narrator narrator;
    const auto after = [&](std::string_view line) {
        game.play(line);
        return test::lines_of(narrator.news(game.language, game.view, game.run.events()));
    };
    std::string told = after("wait");
    CHECK(mentions(told, "stone chorister, 3 west"));
    told = after("northwest");
    CHECK_FALSE(mentions(told, "chorister"));
    for (int turn = 0; turn < 2; ++turn) told += after("wait");
    CHECK(mentions(told, "harmony 3/4"));
}

TEST_CASE("the narrator tells of a lit desk and of a cask") {
    const test::GameTable game{
        "map = '#c.@..p#'\nlegend.c = { terrain = 'oil_cask' }\nlegend.p = { terrain = 'exam_paper' }"};
    Narrator narrator;
    CHECK(test::lines_of(narrator.news(game.language, game.view, {}))
              .ends_with("Found: oil cask, 2 west; question paper, 3 east."));
    CHECK(narrator.news(game.language, game.view, {}).empty());
}

TEST_CASE("a machine that is set going is not about to burst") {
    const test::GameTable game{"map = '#@..#'\n"};
    const auto reacts = [&](std::string_view was, std::string_view element, std::string_view now) {
        const event::Reacted fact{.at = {2, 0},
                                  .element = test::id_of<ElementDef>(element),
                                  .was = test::id_of<TerrainDef>(was),
                                  .now = test::id_of<TerrainDef>(now)};
        return game.told(Events{Event{Witnesses::all(), fact}});
    };
    CHECK(reacts("pendulum_catch", "force", "open_catch").starts_with("The catch flies open."));
    CHECK(reacts("oil_cask", "fire", "blaze") == "The oil cask is about to burst!");
}

TEST_CASE("a skill that is refused for its condition names the condition") {
    const test::GameTable game{"map = '#@..#'\n"};
    const action::Skill skill{test::id_of<AbilityDef>("borrow_health")};
    CHECK(explain(game.language, game.view, skill, Refusal::wrong_moment).starts_with("That works only in battle"));
}

TEST_CASE("a pile is taken by the name that lists give it") {
    test::GameTable game{"map = '#@.t#'\nlegend.t = { item = 'test_pin', count = 3 }"};
    CHECK(game.read("take 3 pins") == game.read("take pins"));
    CHECK(game.read("take 3 pins").starts_with("TRAVEL"));
}

TEST_CASE("harm that a lever lets loose is told by what struck") {
    const test::GameTable game{"map = '#@..#'\n"};
    const Who reader{hero_actor(0), {}, {1, 0}, Witnesses::all()};
    const auto hurt_by = [&](std::string_view terrain) {
        return game.told(
            Events{Event{Witnesses::all(), event::Hurt{reader, 9, 4, test::id_of<TerrainDef>(terrain), {}}}});
    };
    CHECK(hurt_by("sluice_wheel") == "The flood hits you for 9.");
    CHECK(hurt_by("oil_cask") == "You take 9 damage from the oil cask.");
}

TEST_CASE("buying what is not for sale does not say that the hero has it") {
    test::GameTable game{"map = '''\n####\n#@.#\n####\n'''"};
    CHECK(game.read("take tonic") == "NO You have that already.");
    CHECK(game.read("buy tonic") == "NO You see nothing called “tonic”.");
}

TEST_CASE("an ailment that fails is not told beside the blow that brought it") {
    const test::GameTable game{"map = '#@..#'\n"};
    const Who reader{hero_actor(0), {}, {1, 0}, Witnesses::all()};
    const Who bear{ActorId{9}, test::id_of<MonsterDef>("bear"), {2, 0}, Witnesses::all()};
    const Event blow{Witnesses::all(), event::Attacked{reader, bear, BlowResult::hit, 3, 5}};
    const Event resisted{Witnesses::all(), event::Resisted{bear, test::id_of<StatusDef>("bleed")}};
    CHECK(game.told(Events{resisted}) == "The bear resists an effect: bleeding.");
    CHECK(game.told(Events{blow, resisted}) == "You hit the bear for 3.");
}

TEST_CASE("a skill whose name begins with a verb is a command") {
    test::GameTable game{"map = '#@w.#'\nlegend.w = { item = 'martyrs_wick' }"};
    game.play("east");
    game.play("take");
    CHECK(game.read("light the wick") == "skill light_the_wick");
}

}  // namespace
}  // namespace ark::text
