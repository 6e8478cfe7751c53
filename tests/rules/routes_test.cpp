#include <set>

#include "autoplay/auto_action.hpp"
#include "content/packs.hpp"
#include "gen/generate.hpp"
#include "support/arena.hpp"

// Ways down, and bosses that cannot be left.
namespace ark::test {
namespace {

TEST_CASE("every level but the last offers at least two ways, which differ") {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        for (const PlaceId id : core().places.by_key) {
            if (!core()[id].next) continue;
            INFO(core()[id].key << " of seed " << seed);
            std::set<PlaceId> destinations;
            for (const Way& way : gen::make_place(core(), seed, id).ways) destinations.insert(way.to);
            CHECK(destinations.size() >= 2);
        }
    }
}

TEST_CASE("stairs lead where their way says, and to see one way is to know them all") {
    const Content content = content_with(R"([extend.campaign.college]
start = 'fork'
[place.fork]
map = '''
>@..............>
'''
next = 'depth_2'
ways = [{ among = ['depth_4', 'depth_7'], count = 2 }])");
    Arena arena{Arena::corridor("@"), {}, {.content = &content}};
    arena.state = rules::start(content, {content.tuning.campaign, 5, {{"Mira", id_of<ClassDef>("fighter", content)}}},
                               arena.events);
    const std::vector<Way> ways = arena.view().ways();
    REQUIRE(ways.size() == 2);
    arena.play("west");
    arena.play("descend");
    CHECK(arena.view().place() == ways[0].to);
    CHECK(arena.view().route().size() == 2);
}

TEST_CASE("a boss that is left alone mends, and its battle lets nobody rest") {
    const Content content =
        content_with("[monster.idol]\nglyph = 'I'\nhealth = 100\ntraits = ['boss', 'rooted', 'timid']");
    Arena arena{Arena::corridor("I@................"),
                "[hero]\nhp = 5\n[legend.I]\nmonster = 'idol'\nstate = 'chase'\nhp = 40",
                {.content = &content}};
    arena.play("wait");
    arena.play("east", 15);
    CHECK(autoplay::AutoAction::rest(arena.view()).next(arena.view(), {}) == autoplay::Next{autoplay::Stop::in_battle});
    arena.play("wait", 40);
    CHECK(arena.hero().health == 5);
    CHECK(arena.monster().health == 100);
}

}  // namespace
}  // namespace ark::test
