#include "autoplay/pathfinding.hpp"
#include "autoplay/pursuit.hpp"
#include "support/arena.hpp"

// Automation judges harm as the questions do.
namespace ark::test {
namespace {

using autoplay::AutoAction;
using autoplay::Next;
using autoplay::Stop;

Stop carry_out(Arena& arena, AutoAction auto_action) {
    while (true) {
        const Next next = auto_action.next(arena.view(), arena.events);
        if (const auto* stop = std::get_if<Stop>(&next)) return *stop;
        if (!arena.attempt(std::get<Action>(next)).accepted()) FAIL("refused");
    }
}

TEST_CASE("exploring and travelling stop at the first harm from a wound") {
    Arena arena{Arena::corridor("@....................>"), "[hero]\neffects = { burning = 9 }"};
    CHECK(carry_out(arena, AutoAction::explore(arena.view())) == Stop::hurt);
    CHECK(arena.state.turn == 1);
    CHECK(carry_out(arena, AutoAction::travel(arena.view(), {8, 1})) == Stop::hurt);
    CHECK(arena.state.turn == 2);
}

TEST_CASE("nothing sets out confused beside a hazard") {
    const std::string setup = "[legend.f]\nterrain = 'blaze'\n[hero]\neffects = { confused = 20 }";
    Arena arena{"######\n#ffff#\n#.@.>#\n#ffff#\n######", setup};
    CHECK(carry_out(arena, AutoAction::travel_to_stairs(arena.view())) == Stop::confused);
    CHECK(carry_out(arena, AutoAction::explore(arena.view())) == Stop::confused);
    CHECK(carry_out(arena, AutoAction::run(arena.view(), Direction::east)) == Stop::confused);
    CHECK(arena.state.turn == 0);
    Arena clear{Arena::corridor("@.>"), setup};
    CHECK(std::holds_alternative<Action>(AutoAction::travel_to_stairs(clear.view()).next(clear.view(), {})));
}

TEST_CASE("automation crosses what cannot touch the hero") {
    const std::string terrain = GENERATE("cobwebs", "chasm", "spike_trap", "blaze");
    const std::string legend = "[legend.'^']\nterrain = '" + terrain + "'\n";
    const std::string mantle = legend + "[hero]\nitems = ['feather_mantle']";
    const auto wear = [](Arena& arena) { arena.attempt("equip " + arena.letter("feather_mantle")); };

    Arena duel{Arena::corridor("@^....z>"), mantle};
    wear(duel);
    CHECK((autoplay::fight(duel.view()) == Next{action::Step{Direction::east}}));
    Arena walk{Arena::corridor("@^^.>"), mantle};
    wear(walk);
    CHECK(carry_out(walk, AutoAction::explore(walk.view())) == Stop::explored);
    CHECK(walk.row().ends_with('@'));
    Arena potion{Arena::corridor("@^^.>"), legend + "[hero]\neffects = { flying = 8 }"};
    CHECK(carry_out(potion, AutoAction::travel_to_stairs(potion.view())) == Stop::arrived);
    CHECK(potion.hero().health == potion.hero().stats().health);
}

TEST_CASE("a way keeps out of water where an eel was seen, until the eel is dead") {
    const std::string eel = "[legend.e]\nmonster = 'glass_eel'\nterrain = 'shallow_water'\nhp = 1";
    Arena arena{"#########\n#@e~~~~>#\n#..~~~..#\n#.......#\n#.......#\n#########", eel};
    const auto wades = [&] {
        return std::ranges::any_of(autoplay::route(arena.view(), {7, 1}),
                                   [&](Point cell) { return arena.terrain(cell) == "shallow_water"; });
    };
    arena.play("south", 2);
    REQUIRE(arena.view().haunts().size() == 1);
    REQUIRE(!autoplay::route(arena.view(), {7, 1}).empty());
    CHECK_FALSE(wades());
    arena.play("north");
    for (int blow = 0; blow < 20 && arena.monsters() > 0; ++blow) {
        const Next next = autoplay::fight(arena.view());
        arena.attempt(std::holds_alternative<Action>(next) ? std::get<Action>(next) : action::Wait{});
    }
    CHECK(arena.view().haunts().empty());
    CHECK(wades());
}

TEST_CASE("with no way round such water, travel stops at its edge") {
    Arena arena{Arena::corridor("@..~~.>")};
    arena.state.here.memories.front().haunts.push_back({ActorId{9}, {5, 1}});
    CHECK(carry_out(arena, AutoAction::travel_to_stairs(arena.view())) == Stop::haunted_water);
    CHECK(arena.hero().at.x == 3);
    CHECK(carry_out(arena, AutoAction::travel_to_stairs(arena.view())) == Stop::arrived);
}

TEST_CASE("exploring steps off grass that is about to burn, and waits there for the fire") {
    Arena arena{Arena::corridor(".@,f...........>"), "[legend.f]\nterrain = 'fire'\n[legend.',']\nterrain = 'grass'"};
    arena.hero().at = {3, 1};
    rules::restore(arena.content, arena.state);
    CHECK((AutoAction::explore(arena.view()).next(arena.view(), {}) == Next{action::Step{Direction::west}}));
}

TEST_CASE("exploring leaves a fire by the shortest way") {
    Arena arena{Arena::corridor("@ffffff........>"), "[legend.f]\nterrain = 'blaze'"};
    arena.play("east", 2);
    CHECK((AutoAction::explore(arena.view()).next(arena.view(), {}) == Next{action::Step{Direction::west}}));
}

// Presses `fight` while that works and `explore` otherwise. False if the level is not done after so many presses.
bool fights_and_explores_to_the_end(Arena& arena, int presses) {
    autoplay::Pursuit pursuit;
    for (; presses > 0 && !arena.state.ending; --presses) {
        if (const Next blow = pursuit.take(arena.view()); std::holds_alternative<Action>(blow)) {
            arena.attempt(std::get<Action>(blow));
            continue;
        }
        const Stop stop = carry_out(arena, AutoAction::explore(arena.view()));
        if (stop == Stop::explored || stop == Stop::door_remains) return true;
        // These leave the choice to the player.
        if (stop == Stop::confused || stop == Stop::exposed || stop == Stop::threatened) arena.attempt(action::Wait{});
    }
    return arena.state.ending.has_value();
}

TEST_CASE("fight keeps heading for a foe that the way there hides") {
    Arena arena{"##########\n###...#..#\n#>.@.#.#.#\n#d#.#...g#\n##########",
                "legend.g = { monster = 'puffball', state = 'wander' }\nlegend.d = { item = 'dart' }"};
    REQUIRE(carry_out(arena, AutoAction::explore(arena.view())) == Stop::foe_in_sight);
    SECTION("until it is dead") {
        CHECK(fights_and_explores_to_the_end(arena, 40));
        CHECK(arena.monsters() == 0);
    }
    SECTION("and exploring does not stop for it again") {
        arena.play("east");
        REQUIRE(arena.view().actors().empty());
        carry_out(arena, AutoAction::explore(arena.view()));
        CHECK(arena.view().items().empty());
    }
}

void check_fight_and_explore(std::uint32_t levels) {
    Content content = core();
    Body& fighter = content.classes.rows[id_of<ClassDef>("fighter").index].body;
    fighter.health = 5000;
    fighter.passive.stats.damage = 40;
    const CampaignId college = content.tuning.campaign;
    Arena level{Arena::corridor("@"), "", {.content = &content}};
    for (std::uint32_t seed = 0; seed < levels; ++seed) {
        content.campaigns.rows[college.index].start = id_of<PlaceDef>("depth_" + std::to_string(1 + seed % 12));
        level.state = rules::start(content, {college, seed, {{"Mira", id_of<ClassDef>("fighter")}}}, level.events);
        const bool is_done = fights_and_explores_to_the_end(level, 600);
        INFO("seed " << seed << ", at " << level.view().at().x << ' ' << level.view().at().y);
        CHECK(is_done);
    }
}

TEST_CASE("fight and explore never undo each other for ever") { check_fight_and_explore(240); }
TEST_CASE("nor do they on thousands of levels", "[.levels]") { check_fight_and_explore(3000); }

}  // namespace
}  // namespace ark::test
