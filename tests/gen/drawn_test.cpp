#include "levels.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

TEST_CASE("a drawn place holds what is drawn, with monsters in reading order") {
    const Place place = drawn(R"(
        map = """
        ######
        #.w.d#
        #g@!>#
        ####
        """
        [legend]
        g = { monster = "goblin", state = "chase", hp = 2, effects = { bleed = 3 } }
        w = { monster = "wolf" }
        d = { dark = true, spot = "vent" }
        "!" = { item = "healing_potion", count = 2, for_sale = true }
    )");
    CHECK(place.size() == Size{6, 4});
    CHECK(place.start == Point{2, 2});
    CHECK(place.terrain[{4, 2}] == id_of<TerrainDef>("stairs"));
    CHECK(place.terrain[{2, 2}] == core().tuning.floor);
    CHECK(place.terrain[{5, 3}] == core().tuning.wall);
    CHECK(place.dark.count() == 1);
    CHECK(place.spots == std::vector<PlacedSpot>{{{4, 1}, id_of<SpotDef>("vent")}});

    const ItemId potion = id_of<ItemDef>("healing_potion");
    CHECK(place.items == std::vector<FloorItem>{{{3, 2}, {potion, 2}, 2 * core()[potion].price}});

    REQUIRE(place.actors.size() == 2);
    const MonsterId wolf = id_of<MonsterDef>("wolf");
    CHECK(place.actors[0].kind == wolf);
    CHECK(place.actors[0].mood == Mood::asleep);
    CHECK(place.actors[0].health == core()[wolf].body.health.value);
    CHECK(place.actors[1].at == Point{1, 2});
    CHECK(place.actors[1].mood == Mood::chase);
    CHECK(place.actors[1].health == 2);
    CHECK(place.actors[1].statuses == std::vector<Affliction>{{id_of<StatusDef>("bleed"), 3}});
}

TEST_CASE("a monster's gold is rolled with the level") {
    const auto gold = [](std::uint32_t seed) {
        std::vector<int> purses;
        for (const Actor& actor : drawn("map = '@gggggggg'\nlegend.g.monster = 'goblin'", seed).actors)
            purses.push_back(actor.gold);
        return purses;
    };
    CHECK(gold(1) == gold(1));
    CHECK(gold(1) != gold(2));
    for (const int purse : gold(1)) CHECK(core()[id_of<MonsterDef>("goblin")].gold.contains(purse));
}

}  // namespace
}  // namespace ark::test
