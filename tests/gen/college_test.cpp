#include <map>
#include <set>

#include "base/grid/distance_field.hpp"
#include "base/grid/sight.hpp"
#include "levels.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

template <class Test>
BitGrid cells_where(const Place& place, Test test) {
    BitGrid cells{place.size()};
    (~cells).for_each([&](Point cell) { cells.set(cell, test(core()[place.terrain[cell]])); });
    return cells;
}

BitGrid safe_cells(const Place& place) {
    return cells_where(place, [](const TerrainDef& def) {
        return def.opens_freely() || !def.is.has_any({Ground::solid, Ground::hazard, Ground::trap});
    });
}

BitGrid clear_cells(const Place& place) {
    return cells_where(place, [](const TerrainDef& def) { return !def.is.has(Ground::opaque); });
}

// Requires a property of every level in the sample, and shows the first that lacks it.
template <class Property>
void require_of_levels(Property holds) {
    for_each_level(number_from_environment("ARKANUM_SEEDS", 30), [&](std::uint32_t seed, const Place& place) {
        if (!holds(place)) FAIL("seed " << seed << ", " << core()[place.id].key << '\n' << picture(core(), place));
    });
    SUCCEED();
}

template <class Property>
void require_of_monsters(Property holds) {
    require_of_levels([&](const Place& place) {
        return std::all_of(place.actors.begin(), place.actors.end(),
                           [&](const Actor& actor) { return holds(place, actor, core()[actor.kind.value()]); });
    });
}

TEST_CASE("a seed always gives the same levels, and another seed gives others") {
    const std::uint32_t seed = GENERATE(0U, 2026U, 4294967295U);
    for (int number = 1; number <= 12; ++number) {
        const Place place = gen::make_place(core(), seed, depth(number));
        CHECK(place == gen::make_place(core(), seed, depth(number)));
        CHECK(place.terrain != gen::make_place(core(), seed + 1, depth(number)).terrain);
    }
}

TEST_CASE("levels have their region's size, and a wall all round") {
    require_of_levels([](const Place& place) {
        const RegionDef& region = core()[core()[place.id].region.value()];
        const Size size = place.size();
        bool walled = true;
        BitGrid{size, true}.for_each([&](Point cell) {
            if (cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1)
                walled = walled && place.terrain[cell] == core().tuning.wall;
        });
        return walled && size == Size{region.width, region.height};
    });
}

TEST_CASE("no foe begins near the start or in sight of it") {
    require_of_levels([](const Place& place) {
        const Window sight = sight_from(clear_cells(place), place.start);
        return std::none_of(place.actors.begin(), place.actors.end(), [&](const Actor& actor) {
            return actor.side == Side::foe && (sight[actor.at] || distance(actor.at, place.start) <= 5);
        });
    });
}

TEST_CASE("the stairs are a long walk from the start") {
    require_of_levels([](const Place& place) {
        const BitGrid safe = safe_cells(place);
        DistanceField walk{safe, place.start};
        return safe[place.start] &&
               !walk.spread_to(cells_where(place, [](const TerrainDef& def) { return def.is.has(Ground::stairs); }),
                               19);
    });
}

TEST_CASE("monsters stand where they can live, one to a cell") {
    require_of_monsters([](const Place& place, const Actor& actor, const MonsterDef& def) {
        const EnumSet<Ground> ground = core()[place.terrain[actor.at]].is;
        const auto here = [&](const Actor& other) { return other.at == actor.at; };
        return !ground.has_any({Ground::solid, Ground::hazard, Ground::trap}) &&
               (ground.has(Ground::water) || !def.body.passive.traits.has(Trait::aquatic)) &&
               std::count_if(place.actors.begin(), place.actors.end(), here) == 1;
    });
}

// A foe that can be seen but not reached would stop exploring for good.
TEST_CASE("a foe that is shut in is also out of sight") {
    require_of_levels([](const Place& place) {
        const BitGrid safe = safe_cells(place);
        const BitGrid clear = clear_cells(place);
        DistanceField walk{safe, place.start};
        walk.spread_fully();
        bool seen = false;
        for (const Actor& actor : place.actors)
            if (actor.side == Side::foe && !walk.is_reached(actor.at))
                sight_from(clear, actor.at).for_each([&](Point cell) {
                    seen = seen || (clear[cell] && walk.is_reached(cell));
                });
        return !seen;
    });
}

TEST_CASE("every third level has one boss, and every level has foes") {
    require_of_levels([](const Place& place) {
        const auto bosses = std::count_if(place.actors.begin(), place.actors.end(), [](const Actor& actor) {
            return core()[actor.kind.value()].body.passive.traits.has(Trait::boss);
        });
        const PlaceDef& def = core()[place.id];
        return bosses == (def.depth % 3 == 0 ? 1 : 0) && def.bottomless == (bosses == 1) && place.actors.size() >= 4;
    });
}

TEST_CASE("runes are chosen or paid for, and at most one on a level is free") {
    require_of_levels([](const Place& place) {
        return std::ranges::count_if(place.items, [](const FloorItem& lying) {
                   return core()[lying.item.kind].category == Category::rune && lying.price == 0 && lying.offer == 0;
               }) <= 1;
    });
}

TEST_CASE("a sure find lies on every place of its depths and regions") {
    for (const PlaceId id : college_places()) {
        const Place place = gen::make_place(core(), 3, id);
        for (const FindDef& find : core().finds.rows) {
            if (!contains(find.regions, core()[id].region.value())) continue;
            INFO(find.key << " in " << core()[id].key);
            const auto is_found = [&](const FloorItem& lying) {
                return lying.price == 0 && lying.offer == 0 && contains(find.items, lying.item.kind);
            };
            CHECK(std::ranges::count_if(place.items, is_found) >= std::ranges::count(find.depths, core()[id].depth));
        }
    }
}

TEST_CASE("an offer is a choice among at least two different things") {
    require_of_levels([](const Place& place) {
        std::map<int, std::set<ItemId>> offers;
        for (const FloorItem& lying : place.items)
            if (lying.offer > 0) offers[lying.offer].insert(lying.item.kind);
        return std::ranges::all_of(offers, [](const auto& offer) { return offer.second.size() >= 2; });
    });
}

TEST_CASE("changing a region's monsters moves neither its walls nor its loot") {
    Content changed = core();
    for (GroupDef& group : changed.groups.rows) group.habitat.weight = group.threat * 7;
    const Place before = gen::make_place(core(), 5, depth(4));
    const Place after = gen::make_place(changed, 5, depth(4));
    CHECK(before.actors != after.actors);
    CHECK(before.terrain == after.terrain);
    CHECK(before.items == after.items);
}

TEST_CASE("terrain keeps clear of the glyphs of creatures, items and the five in the interface") {
    const std::map<char32_t, std::string> fixed{
        {'#', "wall"}, {'.', "floor"}, {'+', "door"}, {'\'', "open_door"}, {'>', "stairs"}};
    for (const TerrainDef& def : core().terrains.rows) {
        INFO(def.key);
        const char32_t glyph = def.look.glyph.code;
        CHECK((!fixed.contains(glyph) || fixed.at(glyph) == def.key));
        CHECK(std::isalpha(static_cast<int>(glyph)) == 0);
        CHECK(std::u32string_view{U" @!?/=)[*$("}.find(glyph) == std::u32string_view::npos);
    }
}

}  // namespace
}  // namespace ark::test
