#include "rules/actions/floor_items.hpp"
#include "support/arena.hpp"

namespace ark::test {
namespace {

int count_lying(const Arena& arena, ItemId kind) {
    int count = 0;
    for (const FloorItem& lying : arena.state.here.items) count += lying.item.kind == kind ? lying.item.count : 0;
    return count;
}

TEST_CASE("a thief that bleeds out after the battle leaves what it took") {
    Arena arena{
        "##########################\n#@m.....................>#\n#......................###\n#########################"
        "#",
        "[legend.m]\nmonster = 'otter'\nstate = 'chase'\neffects = { bleed = 40 }"};
    while (arena.told<event::Stole>().empty()) arena.play("wait");
    const ItemId stolen = arena.monster().loot.back().kind;
    while (arena.monsters() > 0) arena.play("wait");
    CHECK(count_lying(arena, stolen) >= 1);
}

TEST_CASE("however a thief goes, its goods and gold lie where the hero can walk") {
    Content content = core();
    Effects& shove = content.abilities.rows[id_of<AbilityDef>("shove").index].power.effects;
    const std::string way = GENERATE("chasm", "fading", "morph", "conversion", "death", "bleeding");
    INFO(way);
    shove = {{effect::Push{2}}};
    if (way == "morph") shove = {{effect::Morph{id_of<MonsterDef>("wolf")}}};
    if (way == "conversion") shove = {{effect::Convert{Side::neutral}}};
    if (way == "death") shove.push_back({effect::Perish{}});
    // A thief that flies is shoved over the chasm, onto an island.
    const std::string thief = way == "chasm" ? "otter" : "magpie";
    Arena arena{Arena::corridor("@m:."), "[legend.m]\nhp = 1\nmonster = '" + thief + "'", {.content = &content}};
    const ItemId potion = id_of<ItemDef>("haste_potion");
    arena.monster().has_stolen = true;
    arena.monster().loot = {{potion}};
    arena.monster().gold = 25;
    if (way == "fading") arena.monster().fades = 1;
    if (way == "bleeding") arena.monster().statuses = {{id_of<StatusDef>("bleed"), 5}};
    arena.play("skill shove 2 1");
    CHECK(count_lying(arena, potion) == 1);
    CHECK(count_lying(arena, id_of<ItemDef>("gold")) + arena.view().hero().gold == 25);
    for (const FloorItem& lying : arena.state.here.items) CHECK(lying.at.x <= 2);
}

TEST_CASE("a chasm takes a monster's loot, but not its key") {
    Arena arena{Arena::corridor("@g:"), "[legend.g]\nmonster = 'boar'"};
    arena.monster().loot = {{id_of<ItemDef>("torch")}, {id_of<ItemDef>("iron_key")}};
    arena.play("skill shove 2 1");
    REQUIRE(arena.state.here.items.size() == 1);
    CHECK(count_lying(arena, id_of<ItemDef>("iron_key")) == 1);
}

TEST_CASE("an item that comes back gets its letter, which nothing else has taken meanwhile") {
    Content content = core();
    content.items.rows[id_of<ItemDef>("firepot").index].breaks = 0;
    content.items.rows[id_of<ItemDef>("firepot").index].thrown.value().effects = {};
    Arena arena{Arena::corridor("@[."),
                "[hero]\nitems = ['firepot']\n[legend.'[']\nitem = 'plate_armour'",
                {.content = &content}};
    const std::string sword = arena.letter("sword");
    const std::string firepot = arena.letter("firepot");
    arena.play("throw " + firepot + " 3 1");
    arena.play("drop " + sword);
    for (int i = 0; i < 2; ++i) {
        arena.play("east");
        arena.play("pickup");
    }
    CHECK(arena.letter("firepot") == firepot);
    arena.play("west", 2);
    arena.play("pickup");
    CHECK(arena.letter("sword") == sword);
}

TEST_CASE("when every letter has been used, the one that has been free longest goes first") {
    Arena arena{Arena::corridor("@")};
    const int kit = count_of(arena.view().pack());
    std::string letters;
    for (int enchant = 0; enchant < 30; ++enchant) {
        arena.state.here.items = {{{1, 1}, {id_of<ItemDef>("axe"), 1, enchant}}};
        rules::restore(arena.content, arena.state);
        arena.play("pickup");
        letters += arena.letter("axe");
        arena.play("drop " + arena.letter("axe"));
    }
    for (int i = 0; i < 30; ++i) CHECK(letters[static_cast<std::size_t>(i)] == 'a' + kit + i % (26 - kit));
}

TEST_CASE("on a full level no more loot appears, but keys do, and nothing of the hero's is lost") {
    const ItemId torch = id_of<ItemDef>("torch");
    Arena arena{Arena::corridor("z@.#.")};
    arena.state.here.items.assign(rules::most_floor_items, {{5, 1}, {torch}});
    arena.monster().health = 1;
    arena.monster().loot = {{torch}, {id_of<ItemDef>("iron_key")}};
    rules::restore(arena.content, arena.state);
    arena.play("west");
    CHECK(arena.told<event::Noted>().at(0).notice == Notice::floor_full);
    CHECK(arena.view().items_at({1, 1}).size() == 1);
    CHECK(count_lying(arena, id_of<ItemDef>("iron_key")) == 1);
    const auto pack = arena.state.heroes[0].pack;
    for (const PackItem& held : pack) arena.play("drop " + std::string{letter_char(held.letter)});
    CHECK(arena.view().items_in_sight().size() == pack.size() + 1);
    arena.play("pickup");
    CHECK(arena.view().pack().size() == pack.size());
    CHECK(arena.view().items_in({1, 1}, {3, 1}).size() == 1);
}

}  // namespace
}  // namespace ark::test
