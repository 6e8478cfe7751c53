#include "support/arena.hpp"

// The harm that can be foreseen in an action.
namespace ark::test {
namespace {

std::optional<Warning> warning_for(const Arena& arena, const std::string& line) {
    INFO(line);
    const Action action = parse_canonical(arena.content, line).value();
    REQUIRE(arena.view().check(action).accepted());
    return arena.view().warning(action);
}

bool warns_of(const Arena& arena, const std::string& line, std::string_view terrain) {
    const auto warning = warning_for(arena, line);
    return warning && warning->hazard == Hazard{id_of<TerrainDef>(terrain)};
}

TEST_CASE("any way onto a hazard is warned of") {
    const std::string terrain = GENERATE("spike_trap", "blaze", "cobwebs", "plate");
    const std::string legend = "[legend.'^']\nterrain = '" + terrain + "'\n";
    CHECK(warns_of(Arena{Arena::corridor("@^.z"), legend}, "east", terrain));
    CHECK(warns_of(Arena{Arena::corridor("@.^z"), legend}, "skill charge 4 1", terrain));
    CHECK_FALSE(warning_for(Arena{Arena::corridor("@..z^"), legend}, "skill charge 4 1"));
    CHECK(warns_of(Arena{Arena::corridor("^@."), legend + "[hero]\neffects = { confused = 9 }"}, "east", terrain));
    CHECK_FALSE(warning_for(Arena{Arena::corridor("^@."), legend}, "east"));
}

TEST_CASE("a hazard that cannot touch the hero is not, until the protection is about to end") {
    const auto asks = [](const std::string& terrain, const std::string& effect) {
        const Arena arena{Arena::corridor("@^"),
                          "[legend.'^']\nterrain = '" + terrain + "'\n[hero]\neffects = { " + effect + " }"};
        return warning_for(arena, "east").has_value();
    };
    CHECK_FALSE(asks("blaze", "fireproof = 5"));
    CHECK_FALSE(asks("chasm", "flying = 2"));
    CHECK(asks("chasm", "flying = 1"));
    CHECK(asks("plate", "flying = 5"));
    CHECK_FALSE(asks("shallow_water", "bleed = 5"));
}

TEST_CASE("a hero in fire is not asked about more of it, but is about each thorn bush") {
    Arena fire{Arena::corridor("@ff"), "[legend.f]\nterrain = 'blaze'"};
    fire.play("east");
    CHECK_FALSE(warning_for(fire, "east"));
    Arena thorns{Arena::corridor("@ff"), "[legend.f]\nterrain = 'thorns'"};
    thorns.play("east");
    CHECK(warns_of(thorns, "east", "thorns"));
}

TEST_CASE("harm to a neutral or an ally is warned of") {
    const std::string setup = "[hero]\nitems = ['dart', 'firepot']\n[legend.M]\nmonster = 'merchant'\n";
    const auto hurts_friend = [](const Arena& arena, const std::string& line) {
        const auto warning = warning_for(arena, line);
        return warning && warning->friends.size() == 1 && !warning->endangers_hero();
    };
    const Arena in_line{Arena::corridor("@M.z"), setup};
    CHECK(hurts_friend(in_line, "throw " + in_line.letter("dart") + " 4 1"));
    CHECK(hurts_friend(in_line, "attack 2 1"));
    const Arena behind{Arena::corridor("@...zM"), setup};
    CHECK_FALSE(warning_for(behind, "throw " + behind.letter("dart") + " 5 1"));
    CHECK(hurts_friend(behind, "throw " + behind.letter("firepot") + " 5 1"));
    CHECK(hurts_friend(Arena{Arena::corridor("@zM"), setup}, "skill shove 2 1"));
    const Arena ally{Arena::corridor("@c.z"), setup + "[legend.c]\nmonster = 'goblin'\neffects = { charmed = 9 }"};
    CHECK(hurts_friend(ally, "throw " + ally.letter("dart") + " 4 1"));
}

TEST_CASE("a spell that comes back, by a mirror or through water, is warned of") {
    const std::string runes = "[hero]\nelements = ['spark']\n";
    const auto comes_back = [&](std::string_view row, const std::string& legend) {
        const Arena arena{Arena::corridor(row), runes + legend, {.class_key = "mage"}};
        Arena stepped = arena;
        stepped.play("east");
        return warning_for(stepped, "cast bolt spark 5 1").value_or(Warning{}).hurts_hero;
    };
    CHECK(comes_back("@...g", "[legend.g]\nmonster = 'mirror_knight'"));
    CHECK(comes_back("@~~~g", "[legend.g]\nmonster = 'goblin'\nterrain = 'shallow_water'"));
    CHECK_FALSE(comes_back("@...g", "[legend.g]\nmonster = 'goblin'"));
}

TEST_CASE("an item that hurts whoever picks it up is warned of") {
    Content content = core();
    content.items.rows[id_of<ItemDef>("torch").index].passive.triggers = {
        {.on = TriggerEvent::pickup, .effects = {{effect::Damage{{5, 5}}}}}};
    Arena arena{Arena::corridor("@t"), "[legend.t]\nitem = 'torch'", {.content = &content}};
    arena.play("east");
    CHECK(warning_for(arena, "pickup").value().hurts_hero);
    CHECK(arena.view().harms_on_pickup(id_of<ItemDef>("torch")));
}

TEST_CASE("a blow with something slower than the weapon is warned of, if it costs more than was shown") {
    Content content = core();
    content.items.rows[id_of<ItemDef>("torch").index].weapon.delay = 400;
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.weapon.damage = {8, 8};
    const Arena arena{Arena::corridor("@g"), "[hero]\nitems = ['torch']", {.content = &content}};
    CHECK(warning_for(arena, "attack 2 1 with " + arena.letter("torch")).value().is_slow);
}

}  // namespace
}  // namespace ark::test
