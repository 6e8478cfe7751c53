#include <set>

#include "autoplay/auto_action.hpp"
#include "content/packs.hpp"
#include "gen/generate.hpp"
#include "support/arena.hpp"

// Ways down, the price of rest, and bosses that cannot be left.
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

TEST_CASE("health regained stirs unrest, rest stops at the brink once, and then a patrol comes with no loot") {
    Content content = core();
    const CampaignId college = content.tuning.campaign;
    content.campaigns.rows[college.index].unrest = Unrest{25, id_of<ScriptDef>("patrol_called")};
    Arena arena{Arena::corridor("@"), {}, {.content = &content}};
    arena.state = rules::start(content, {college, 5, {{"Mira", id_of<ClassDef>("fighter")}}}, arena.events);
    arena.state.here.actors.resize(1);
    rules::restore(content, arena.state);
    arena.play("wait", 30);
    CHECK(arena.state.here.unrest == 0);

    arena.hero().health = 1;
    const auto rest = [&] {
        auto resting = autoplay::AutoAction::rest(arena.view());
        arena.events.clear();
        autoplay::Next next = resting.next(arena.view(), arena.events);
        for (; std::holds_alternative<Action>(next); next = resting.next(arena.view(), arena.events))
            arena.attempt(std::get<Action>(next));
        return std::get<autoplay::Stop>(next);
    };
    CHECK(rest() == autoplay::Stop::unrest);
    CHECK(arena.monsters() == 0);
    CHECK(rest() == autoplay::Stop::something_happened);
    REQUIRE(arena.monsters() > 0);
    CHECK(arena.hero().health == 1 + arena.hero().stats().health / 4);
    CHECK(arena.view().actors().empty());
    CHECK(arena.monster().mood == Mood::chase);
    CHECK(arena.monster().gold == 0);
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
