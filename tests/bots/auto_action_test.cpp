#include "autoplay/auto_action.hpp"

#include "support/arena.hpp"

namespace ark::test {
namespace {

using autoplay::AutoAction;
using autoplay::Stop;

template <class Game>
Stop finish(Game& game, AutoAction auto_action) {
    while (true) {
        const autoplay::Next next = auto_action.next(game.view(), game.events);
        if (const auto* stop = std::get_if<Stop>(&next)) return *stop;
        const auto& action = std::get<Action>(next);
        if (game.view().warning(action) || !game.attempt(action).accepted()) FAIL(canonical_line(core(), action));
    }
}

TEST_CASE("exploring opens doors, fetches gold and ends on the stairs") {
    Arena arena{Arena::corridor("$+....@..>"), "[legend.'$']\nitem = 'gold'\ncount = 9"};
    CHECK(finish(arena, AutoAction::explore(arena.view())) == Stop::explored);
    CHECK(arena.row() == ".'.......@");
    CHECK(arena.view().hero().gold == 9);
}

TEST_CASE("exploring stops for a foe, and will not start with a fight at hand") {
    Arena arena{Arena::corridor("@............z.")};
    CHECK(finish(arena, AutoAction::explore(arena.view())) == Stop::foe_in_sight);
    CHECK(distance(arena.hero().at, arena.monster().at) == sight_radius);

    Arena chased{Arena::corridor("g..@............")};
    CHECK(finish(chased, AutoAction::explore(chased.view())) == Stop::foe_in_sight);
    CHECK(finish(chased, AutoAction::rest(chased.view())) == Stop::foe_in_sight);
    CHECK(chased.state.turn == 0);
}

TEST_CASE("exploring does not stop again for a sleeper that it has stopped for") {
    Arena arena{"##############\n#z.......@...#\n############.#\n#>...........#\n##############"};
    arena.play("east");
    REQUIRE(arena.view().actors().empty());
    AutoAction auto_action = AutoAction::explore(arena.view());
    auto_action.next(arena.view(), {});
    arena.play("west");
    REQUIRE(!arena.view().actors().empty());
    CHECK(std::holds_alternative<Action>(auto_action.next(arena.view(), {})));
}

TEST_CASE("exploring leaves gas by the shortest way, whatever lies deeper in it") {
    Arena arena{Arena::corridor("$.t@......>"),
                "[legend]\n'$' = { item = 'gold' }\nt = { monster = 'bloat_toad', hp = 1 }"};
    arena.play("west");
    while (arena.view().is_safe(arena.hero().at) && arena.state.turn < 5) arena.play("wait");
    REQUIRE(!arena.view().is_safe(arena.hero().at));
    CHECK((AutoAction::explore(arena.view()).next(arena.view(), {}) == autoplay::Next{action::Step{Direction::east}}));
}

TEST_CASE("exploring says when a door is left that the hero can unlock, and leaves spare gear lying") {
    const std::string legend = "[legend]\nL = { terrain = 'locked_door' }\ns = { item = 'sword' }\n";
    Arena keyless{Arena::corridor(".L@s.>"), legend};
    CHECK(finish(keyless, AutoAction::explore(keyless.view())) == Stop::explored);
    CHECK(keyless.view().items().size() == 1);
    Arena keyed{Arena::corridor(".L@s.>"), legend + "[hero]\nitems = ['iron_key']"};
    CHECK(finish(keyed, AutoAction::explore(keyed.view())) == Stop::door_remains);
}

TEST_CASE("a way keeps clear of a rooted foe that was seen, and forgets one that is gone") {
    Arena arena{"#########\n#.......#\n#.......#\n#@..v..>#\n#########", "[legend.v]\nmonster = 'puffball'\nhp = 1"};
    const Point foe = arena.monster().at;
    REQUIRE(arena.view().residents().size() == 1);
    const std::vector<Point> way = autoplay::route(arena.view(), arena.view().exits().at(0));
    REQUIRE(!way.empty());
    for (const Point cell : way) CHECK(distance(cell, foe) > 1);
    for (int blow = 0; blow < 20 && !arena.view().actors().empty(); ++blow)
        arena.attempt(std::get<Action>(autoplay::fight(arena.view())));
    CHECK(arena.view().residents().empty());
}

TEST_CASE("fight takes a tool from the pack to a foe that only it can harm") {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].only_hurt_by = {id_of<ElementDef>("fire")};
    const Arena arena{Arena::corridor("@g"), "[hero]\nitems = ['torch']", {.content = &content}};
    const auto blow = std::get<action::Attack>(std::get<Action>(autoplay::fight(arena.view())));
    CHECK((arena.view().pack_item(blow.with.value()).value().item.kind() == id_of<ItemDef>("torch")));
}

TEST_CASE("no auto action crosses a hazard in a flight that is too short") {
    Arena arena{Arena::corridor("@.:..>"), "[hero]\neffects = { flying = 3 }"};
    CHECK(finish(arena, AutoAction::travel_to_stairs(arena.view())) == Stop::no_path);
    CHECK(finish(arena, AutoAction::explore(arena.view())) == Stop::explored);
    CHECK(finish(arena, AutoAction::run(arena.view(), Direction::east)) == Stop::no_path);
    CHECK(finish(arena, AutoAction::repeat(arena.view(), action::Step{Direction::east}, 5)) == Stop::no_path);
    CHECK(arena.row() == ".@:..>");
}

TEST_CASE("exploring waits for a fire in the way to burn out") {
    Arena arena{Arena::corridor("@.f...........>"), "[legend.f]\nterrain = 'fire'"};
    while (finish(arena, AutoAction::explore(arena.view())) != Stop::explored) REQUIRE(arena.state.turn < 50);
    CHECK(arena.row().ends_with('@'));
    CHECK(arena.hero().health == arena.hero().stats().health);
}

TEST_CASE("resting ends at full health, and stops before a wound can kill") {
    Arena hurt{Arena::corridor("@"), "[hero]\nhp = 10\neffects = { bleed = 2 }"};
    CHECK(finish(hurt, AutoAction::rest(hurt.view())) == Stop::rested);
    CHECK(hurt.hero().health == hurt.hero().stats().health);

    Arena dying{Arena::corridor("@"), "[hero]\nhp = 5\neffects = { bleed = 6 }"};
    CHECK(finish(dying, AutoAction::rest(dying.view())) == Stop::ailing);
    CHECK(finish(dying, AutoAction::explore(dying.view())) == Stop::ailing);
    CHECK(dying.hero().health == 5);
}

TEST_CASE("resting is refused in a fire, and on grass that one is about to reach") {
    const std::string setup = "[legend.f]\nterrain = 'fire'\n[hero]\nhp = 20";
    Arena beside{Arena::corridor("@\"f"), setup};
    beside.play("east");
    CHECK(finish(beside, AutoAction::rest(beside.view())) == Stop::exposed);
    CHECK(beside.state.turn == 1);

    Arena inside{Arena::corridor("@f"), setup};
    inside.play("east");
    CHECK(finish(inside, AutoAction::rest(inside.view())) == Stop::exposed);
    CHECK(inside.state.turn == 1);

    Arena on_stone{Arena::corridor("@f"), setup};
    CHECK(finish(on_stone, AutoAction::rest(on_stone.view())) == Stop::rested);
}

TEST_CASE("an auto action that a trap cuts short says what the trap did") {
    const auto [trap, stop] =
        GENERATE(table<std::string, Stop>({{"snare_trap", Stop::afflicted}, {"blink_trap", Stop::moved}}));
    Arena arena{Arena::corridor("............@^............"), "[legend.'^']\nterrain = '" + trap + "'"};
    AutoAction auto_action = AutoAction::explore(arena.view());
    REQUIRE(std::holds_alternative<Action>(auto_action.next(arena.view(), {})));
    arena.play("east");  // The auto action itself would keep off the trap.
    CHECK((auto_action.next(arena.view(), arena.events) == autoplay::Next{stop}));
}

TEST_CASE("a run follows a corridor round corners, and stops at a junction") {
    Arena arena{"########\n#@..####\n###.##.#\n###....#\n######.#\n########"};
    CHECK(finish(arena, AutoAction::run(arena.view(), Direction::east)) == Stop::junction);
    CHECK((arena.hero().at == Point{6, 3}));
}

TEST_CASE("fight strikes the nearest foe, or takes one step towards it") {
    Arena arena{Arena::corridor("z.....@....z")};
    CHECK((autoplay::fight(arena.view()) == autoplay::Next{action::Step{Direction::east}}));
    Arena alone{Arena::corridor("z+@")};
    CHECK((autoplay::fight(alone.view()) == autoplay::Next{Stop::no_foe}));
}

// A generated level with its foes taken out.
struct EmptyLevel {
    EmptyLevel(const Content& with, std::uint32_t seed) : content(with) {
        const CampaignId college = content.tuning.campaign;
        state = rules::start(content, {college, seed, {{"Mira", content[college].classes.front()}}}, events);
        state.here.actors.erase_if([](const Actor& actor) { return actor.side == Side::foe; });
        rules::restore(content, state);
    }

    View view() const { return {content, state, hero_actor(0)}; }
    Verdict attempt(const Action& action) {
        events.clear();
        return rules::play(content, state, {hero_actor(0), action}, events);
    }

    const Content& content;
    Events events;
    State state;
};

TEST_CASE("on a thousand levels, exploring ends on the stairs within the time allowed") {
    Content content = core();
    constexpr std::array depths{1, 2, 4, 5, 7, 8, 10, 11};
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        INFO("seed " << seed);
        content.campaigns.rows[content.tuning.campaign.index].start =
            id_of<PlaceDef>("depth_" + std::to_string(depths.at(seed % depths.size())));
        EmptyLevel level{content, seed};
        int stops = 0;
        for (Stop stop{}; stop != Stop::explored && stop != Stop::door_remains;
             stop = finish(level, AutoAction::explore(level.view()))) {
            INFO(name_of(stop) << " at " << level.view().at().x << "," << level.view().at().y);
            REQUIRE(++stops < 40);
        }
        REQUIRE(level.view().check(action::Descend{}).accepted());
        REQUIRE(level.state.turn < 900);
    }
}

}  // namespace
}  // namespace ark::test
