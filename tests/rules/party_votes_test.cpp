#include "support/party.hpp"

// How a party leaves a place, and what a place does to it.
namespace ark::test {
namespace {

PlaceId place_called(std::string_view key) { return id_of<PlaceDef>(key); }
PlaceDef& arena_place(Content& content) {
    return content.places.rows[content[content.tuning.scenario_campaign].start.index];
}

Content with_a_level_below() {
    Content content = core();
    arena_place(content).next = place_called("depth_2");
    arena_place(content).bottomless = false;
    return content;
}

bool has_left(const Party& party) { return party.state.route.size() > 1; }

TEST_CASE("a party leaves once more than half of those present have voted") {
    const int heroes = GENERATE(2, 3, 4);
    const Content content = with_a_level_below();
    std::vector<Point> cells{{2, 1}, {3, 1}, {4, 1}, {5, 1}};
    cells.resize(static_cast<std::size_t>(heroes));
    Party party{Arena::corridor("@>...."), cells, "", content};
    CHECK(party.refusal(1, "agree") == Refusal::no_vote);
    party.by(0, "descend", 2);
    CHECK(party.view().votes_missing() == heroes / 2);
    for (int seat = 1; seat <= heroes / 2; ++seat) {
        CHECK_FALSE(has_left(party));
        party.by(static_cast<std::size_t>(seat), "agree");
    }
    CHECK(party.state.here.id == place_called("depth_2"));
    CHECK(party.state.votes.empty());
}

TEST_CASE("the exit with most votes is taken, and the first of a tie") {
    const Content content = with_a_level_below();
    const auto taken = [&](const std::vector<Point>& cells) {
        Party party{Arena::corridor("@>>>."), cells, "", content};
        party.state.here.ways = {{{2, 1}, place_called("depth_2b")}};
        for (std::size_t seat = 0; !has_left(party); ++seat) party.by(seat, "descend");
        return content[party.state.here.id].key;
    };
    CHECK(taken({{2, 1}, {3, 1}}) == "depth_2b");
    CHECK(taken({{3, 1}, {2, 1}}) == "depth_2");
    CHECK(taken({{2, 1}, {3, 1}, {4, 1}, {5, 1}}) == "depth_2");
}

TEST_CASE("a vote can be taken back") {
    const Content content = with_a_level_below();
    Party party{Arena::corridor("@>>"), {{2, 1}, {3, 1}}, "", content};
    party.by(0, "descend");
    party.by(0, "stay");
    party.by(1, "descend");
    CHECK_FALSE(has_left(party));
}

TEST_CASE("those who are away or down are not waited for in a vote") {
    const Content content = with_a_level_below();
    Party party{Arena::corridor("@>."), {{2, 1}, {3, 1}}, "", content};
    SECTION("away") {
        party.by(0, "descend");
        party.by(1, "presence away");
    }
    SECTION("down") {
        party.fell(1);
        party.by(0, "descend");
    }
    CHECK(has_left(party));
}

TEST_CASE("a hero in danger cannot vote from afar") {
    Party party{Arena::corridor("@>.g"), {{2, 1}, {3, 1}}};
    party.by(0, "descend");
    CHECK(party.refusal(1, "agree") == Refusal::in_danger);
}

TEST_CASE("a fall hurts only the faller, and moves nobody") {
    const Content content = with_a_level_below();
    Party party{Arena::corridor(">@.:"), {{2, 1}, {3, 1}}, "", content};
    const int full = party.body(0).health;
    party.by(1, "east");
    CHECK(party.body(0).health == full);
    CHECK(party.body(1).health < full);
    CHECK(party.body(1).at == Point{3, 1});
    CHECK_FALSE(has_left(party));
    CHECK(party.state.votes.empty());
}

TEST_CASE("for those whom a chasm cuts off from the stairs, a leap is a vote") {
    const Content content = with_a_level_below();
    Party party{Arena::corridor("@.::::>"), {{1, 1}, {2, 1}}, "", content};
    party.by(1, "east");
    CHECK_FALSE(has_left(party));
    party.by(0, "agree");
    CHECK(party.state.here.id == place_called("depth_2"));
}

TEST_CASE("a fallen hero returns on the next level, and gains what it gives") {
    const Content content = with_a_level_below();
    Party party{Arena::corridor("@>."), {{2, 1}, {3, 1}}, "", content};
    party.fell(1);
    party.by(0, "descend");
    CHECK(party.body(1).health > 0);
    CHECK(party.body(1).health < party.body(0).health);
    CHECK(party.state.heroes[1].talents == party.state.heroes[0].talents);
    CHECK(party.view(1).sees(party.body(0).at));
}

TEST_CASE("a hero who was gone for a level catches up, and sets no example to a newcomer") {
    const Content content = with_a_level_below();
    Party party{Arena::corridor("@>."), {{3, 1}, {2, 1}}, "", content};
    party.by(0, "presence gone");
    party.by(1, "descend");
    const std::vector<TalentId> talents = party.state.heroes[1].talents;
    REQUIRE_FALSE(talents.empty());
    CHECK_FALSE(party.body(0).is_alive());

    party.by(2, "join fighter");
    CHECK(party.state.heroes[2].talents == talents);
    const auto finds = [&](std::size_t seat) {
        return std::ranges::count(party.state.here.items, std::optional{hero_actor(seat)}, &FloorItem::owner);
    };
    CHECK(finds(1) > 0);
    CHECK(finds(2) == finds(1));

    party.by(0, "join fighter");
    CHECK(party.state.heroes[0].talents == talents);
}

TEST_CASE("a place's trigger fires once, and what is personal in it comes to each hero") {
    Content content = core();
    arena_place(content).triggers = {{.on = TriggerEvent::enter,
                                      .effects = {{effect::Gold{7}},
                                                  {effect::Spawn{id_of<MonsterDef>("merchant"), 1, Side::neutral}},
                                                  {effect::Enchant{}}}}};
    const Arena arena{Arena::corridor("@......."), "", {.heroes = 3, .content = &content}};
    CHECK(arena.state.gold == 7);
    CHECK(arena.monsters() == 1);
    for (const Hero& hero : arena.state.heroes) CHECK(hero.enchantments == 1);
}

TEST_CASE("a script that a place aims at a monster runs once, however many heroes there are") {
    Content content = core();
    const MonsterId goblin = id_of<MonsterDef>("goblin");
    content.scripts.rows.front() = {"sting", {}, {{effect::Damage{{1, 1}}}}};
    Effect sting{effect::RunScript{ScriptId{0}}};
    sting.whom = {goblin};
    arena_place(content).triggers = {{.on = TriggerEvent::enter, .effects = {sting}}};
    const Arena arena{Arena::corridor("@......z"), "", {.heroes = 3, .content = &content}};
    CHECK(arena.told<event::Hurt>().size() == 1);
}

TEST_CASE("a place that sends the party on asks for no vote") {
    Content content = core();
    arena_place(content).triggers = {
        {.on = TriggerEvent::turn, .effects = {{effect::Travel{place_called("depth_2")}}}}};
    Party party{Arena::corridor("@>."), {{2, 1}, {3, 1}}, "", content};
    party.by(0, "descend");
    party.by(1, "wait");
    CHECK(party.state.here.id == place_called("depth_2"));
    CHECK(party.state.votes.empty());
}

}  // namespace
}  // namespace ark::test
