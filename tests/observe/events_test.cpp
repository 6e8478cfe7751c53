#include <nlohmann/json.hpp>
#include <set>

#include "bots/player.hpp"
#include "content/packs.hpp"
#include "observe/event_json.hpp"
#include "support/arena.hpp"
#include "support/mid_run.hpp"

// The `events` of a frame.
namespace ark::test {
namespace {

using Json = nlohmann::json;

Json json_of(const View& view, const Events& events) {
    std::string out;
    {
        JsonWriter json{out};
        observe::write_events(json, view, events);
    }
    return Json::parse(out);
}

Json first_of(const Arena& arena, std::string_view type) {
    for (const Json& event : json_of(arena.view(), arena.events))
        if (event["type"] == type) return event;
    FAIL("no event " << type);
    return {};
}

const Content& with_lurkers() {
    static const Content content = content_with(R"(
[monster.biter]
glyph = 'b'
health = 50
damage = [2, 2]
traits = ['unerring', 'piercing']
triggers = [{ on = 'hit', effects = [{ do = 'damage', amount = 1, element = 'fire' }] }]
[monster.unseen_biter]
like = 'biter'
traits = ['unerring', 'piercing', 'invisible']
[monster.zapper]
glyph = 'Z'
health = 50
traits = ['rooted']
abilities = ['long_beam']
[ability.long_beam]
shape = 'beam'
range = 8
announced = true
effects = [{ do = 'damage', amount = 1 }])");
    return content;
}

TEST_CASE("an event names who did what, and where") {
    Arena arena{
        Arena::corridor("@b"), "legend.b = { monster = 'biter', state = 'chase' }", {.content = &with_lurkers()}};
    const int health = arena.hero().health;
    arena.play("wait");
    Json expected = Json::parse(R"({"type": "attacked", "attacker": {"id": 2, "kind": "biter", "x": 2, "y": 1},
        "target": {"id": 1, "kind": "hero", "x": 1, "y": 1}, "blow": "hit", "damage": 2, "ranged": false})");
    expected["health_left"] = health - 2;
    CHECK(first_of(arena, "attacked") == expected);
    CHECK(first_of(arena, "hurt")["cause"] == Json{{"monster", "biter"}});
}

TEST_CASE("what is not seen is not named, even if its kind has been met") {
    const MonsterId kind = id_of<MonsterDef>("unseen_biter", with_lurkers());
    Arena arena{Arena::corridor("@"), {}, {.content = &with_lurkers()}};
    arena.state.heroes.front().met.push_back(kind);
    const Who hero{hero_actor(0), {}, {1, 1}, Witnesses::all()};
    const Who unseen{ActorId{9}, kind, {2, 1}, {}};
    arena.events = {{Witnesses::all(), event::Attacked{hero, unseen, BlowResult::hit, 4, 46}},
                    {Witnesses::all(), event::Hurt{hero, 1, 20, kind, {}}},
                    {Witnesses::only(hero_actor(1)), event::Died{unseen, Mishap::fall}}};
    CHECK(json_of(arena.view(), arena.events) == Json::parse(R"([
        {"type": "attacked", "attacker": {"id": 1, "kind": "hero", "x": 1, "y": 1}, "target": null, "blow": "hit",
         "ranged": false},
        {"type": "hurt", "who": {"id": 1, "kind": "hero", "x": 1, "y": 1}, "damage": 1, "health_left": 20,
         "cause": null}])"));
}

TEST_CASE("an announced blow does not show how far the dark goes on") {
    Arena arena{Arena::corridor(",,,,,@Z"),
                "legend.Z = { monster = 'zapper', state = 'chase' }\nlegend.',' = { dark = true }",
                {.content = &with_lurkers()}};
    arena.play("wait");
    REQUIRE(arena.monster().windup.value().cells.size() >= 6);
    const Json cells = first_of(arena, "announced")["cells"];
    CHECK(!cells.empty());
    CHECK(cells.size() < 6);
}

void check_all_is_known(const View& view, const Json& value) {
    if (value.is_object() && value.contains("x")) REQUIRE(view.known()[{value["x"], value["y"]}]);
    if (value.is_structured())
        for (const Json& part : value) check_all_is_known(view, part);
}

TEST_CASE("no event of a game names a cell that the hero has never seen") {
    std::set<std::string> types;
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        Content content = core();
        Events events;
        State state = start_in_mid_run(content, seed, events);
        const View view{content, state, hero_actor(0)};
        const auto bot = bots::make_player(bots::Bot::tactician, seed);
        const PlaceId start = view.place();
        for (int i = 0; i < 300 && !state.ending && view.place() == start; ++i) {
            const Action action = bot->choose(view, events);
            events.clear();
            rules::play(content, state, {hero_actor(0), action}, events);
            for (const Json& event : json_of(view, events)) {
                INFO("seed " << seed << ": " << event);
                types.insert(event["type"].get<std::string>());
                if (view.place() == start) check_all_is_known(view, event);
            }
        }
    }
    CHECK(types.size() >= 20);
}

}  // namespace
}  // namespace ark::test
