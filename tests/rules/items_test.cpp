#include "support/arena.hpp"

namespace ark::test {
namespace {

TEST_CASE("an item is picked up, worn, and dropped, and keeps its letter meanwhile") {
    Arena arena{Arena::corridor("@["), "[legend.'[']\nitem = 'plate_armour'"};
    CHECK(arena.attempt("pickup").refusal == Refusal::nothing_here);
    arena.play("east");
    arena.play("pickup");
    const std::string plate = arena.letter("plate_armour");
    const Stats promised = arena.view().stats_with(static_cast<Letter>(plate[0] - 'a'));
    arena.play("equip " + plate);
    CHECK(arena.hero().stats().armour == promised.armour);
    CHECK(arena.hero().stats().armour == core()[id_of<ItemDef>("plate_armour")].passive.stats.armour);
    arena.play("drop a");
    CHECK(arena.letter("plate_armour") == plate);
    arena.play("drop " + plate);
    CHECK(arena.hero().stats().armour == 0);
}

TEST_CASE("a potion is unknown until it is drunk, and nothing gives it away before") {
    Arena arena{Arena::corridor("@!..."), "[legend.'!']\nitem = 'dragon_potion'\ncount = 2"};
    CHECK_FALSE(arena.view().items().at(0).item.kind());
    arena.play("east");
    arena.play("pickup");
    const auto letter = static_cast<Letter>(arena.letter("dragon_potion")[0] - 'a');
    CHECK(arena.view().effects_of(action::Use{letter}) == nullptr);
    CHECK(arena.view().preview(action::Throw{letter, {4, 1}}).size() == 1);
    REQUIRE(arena.attempt(action::Use{letter}).accepted());
    CHECK(arena.told<event::Identified>().at(0).item == id_of<ItemDef>("dragon_potion"));
    CHECK(arena.view().preview(action::Throw{letter, {4, 1}}).size() > 1);
}

TEST_CASE("an enchantment waits until the hero chooses, and takes no time") {
    Arena arena{Arena::corridor("@"), "[hero]\nitems = ['enchant_scroll']"};
    CHECK(arena.attempt("enchant a").refusal == Refusal::no_enchantment);
    arena.play("use " + arena.letter("enchant_scroll"));
    arena.play("wait");
    arena.play("enchant " + arena.letter("sword"));
    CHECK(arena.state.turn == 2);
    CHECK(arena.hero().stats().damage == 1);
    CHECK(arena.view().hero().enchantments == 0);
}

TEST_CASE("a ware must be paid for") {
    const int gold = GENERATE(0, 999);
    Arena arena{Arena::corridor("@!"),
                "[hero]\ngold = " + std::to_string(gold) + "\n[legend.'!']\nitem = 'haste_potion'\nfor_sale = true"};
    const SeenFloorItem ware = arena.view().items().at(0);
    CHECK(ware.item.kind() == id_of<ItemDef>("haste_potion"));
    arena.play("east");
    CHECK(arena.attempt("pickup").refusal == Refusal::for_sale);
    CHECK(arena.attempt("buy").accepted() == (gold > 0));
    CHECK(arena.view().hero().gold == (gold > 0 ? gold - ware.price : 0));
}

TEST_CASE("a key opens one locked door") {
    Arena arena{Arena::corridor("@LL"), "[hero]\nitems = ['iron_key']\n[legend.L]\nterrain = 'locked_door'"};
    arena.play("east", 2);
    CHECK(arena.attempt("east").refusal == Refusal::locked);
}

TEST_CASE("a rune is learnt as it is picked up") {
    Arena arena{Arena::corridor("@*."), "[legend.'*']\nitem = 'frost_rune'"};
    CHECK(arena.attempt("cast cone frost 2 1").refusal == Refusal::unknown_rune);
    arena.play("east");
    arena.play("pickup");
    const int mana = arena.view().hero().mana;
    arena.play("cast cone frost 3 1");
    CHECK(arena.view().hero().mana ==
          mana - arena.view().mana_cost(id_of<FormDef>("cone"), id_of<ElementDef>("frost")) + 1);
}

TEST_CASE("each weapon pattern strikes its own cells") {
    const auto struck_by = [](const std::string& weapon) {
        Arena arena{"#######\n#.zz..#\n#z@zz.#\n#..z..#\n#######", "[hero]\nitems = ['" + weapon + "']"};
        for (PackItem& held : arena.state.heroes[0].pack) held.worn = core()[held.item.kind].key == weapon;
        rules::restore(arena.content, arena.state);
        arena.play("east");
        return arena.told<event::Attacked>().size();
    };
    CHECK(struck_by("mace") == 1);
    CHECK(struck_by("spear") == 2);
    CHECK(struck_by("axe") == 3);
    CHECK(struck_by("flail") == 5);
}

}  // namespace
}  // namespace ark::test
