#include <map>

#include "content/campaign_bosses.hpp"
#include "support/arena.hpp"

// Each boss's guard falls to an answer in its room and not without it, and no boss can be passed or left.
namespace ark::test {
namespace {

// A hero who outlasts anything, and deals 1 with every blow.
Content with_patient_hero() {
    Content content = core();
    ClassDef& fighter = content.classes.rows[id_of<ClassDef>("fighter").index];
    fighter.body.health = 5000;
    fighter.body.weapon.damage = {1, 1};
    fighter.kit.clear();
    return content;
}

// The boss is `B`, and has only the ability that is named.
struct Duel {
    Content content;
    Arena arena;
    int guard = boss().stats().frailty;

    Duel(const std::string& kind, std::string_view ability, std::string_view map, const std::string& legend)
        : content(content_for(kind, ability)),
          arena(map, "[legend]\nB = { monster = '" + kind + "', state = 'chase'" + legend, {.content = &content}) {
        REQUIRE(guard < 0);
    }

    static Content content_for(const std::string& kind, std::string_view ability) {
        Content content = with_patient_hero();
        std::vector<AbilityId>& abilities = content.monsters.rows[id_of<MonsterDef>(kind).index].body.passive.abilities;
        REQUIRE((ability.empty() || contains(abilities, id_of<AbilityDef>(ability))));
        std::erase_if(abilities, [&](AbilityId one) { return content[one].key != ability; });
        return content;
    }

    Actor& boss() {
        return *std::ranges::find_if(arena.state.here.actors, [](const Actor& one) { return one.has(Trait::boss); });
    }

    template <class Test>
    bool repeat_until(std::string_view line, int most, Test test) {
        for (int i = 0; i < most && !test(); ++i) arena.play(line);
        return test();
    }
    bool guard_falls(std::string_view line = "wait", int most = 10) {
        return repeat_until(line, most, [this] { return boss().stats().frailty > guard; });
    }
    void dodge(std::string_view step) {
        REQUIRE(repeat_until("wait", 20, [this] { return boss().windup.has_value(); }));
        arena.play(step);
    }
};

TEST_CASE("the Porter loses his guard by charging into a loose pillar, but not into a wall") {
    const bool is_loose = GENERATE(true, false);
    Duel duel{"porter", "show_the_door", "########\n#......#\n#O@..B.#\n#......#\n########",
              is_loose ? " }\nO = { terrain = 'loose_pillar' }" : " }\nO = { terrain = 'wall' }"};
    duel.dodge("north");
    CHECK(duel.guard_falls("wait", 2) == is_loose);
}

TEST_CASE("the Precentor's rebuke hushes the choristers in line with the hero") {
    const bool is_in_line = GENERATE(true, false);
    Duel duel{"precentor", "rebuke",
              is_in_line ? "#######\n#..B..#\n#.....#\n#.....#\n#c.@.c#\n#.....#\n#######"
                         : "#######\n#..B..#\n#.....#\n#c...c#\n#..@..#\n#.....#\n#######",
              " }\nc = { monster = 'stone_chorister', state = 'wander' }"};
    duel.dodge("southeast");
    CHECK(duel.guard_falls("wait", 2) == is_in_line);
}

TEST_CASE("the Gardener loses her guard by following the hero over salt") {
    const bool is_salted = GENERATE(true, false);
    Duel duel{"gardener", "", Arena::corridor(is_salted ? "@.s.B" : "s@..B"), " }\ns = { terrain = 'garden_salt' }"};
    CHECK(duel.guard_falls() == is_salted);
}

TEST_CASE("the Pike loses its guard while a wheel has drained its basin") {
    Duel duel{"founders_pike", "", Arena::corridor("W@.wBw"),
              ", terrain = 'basin_water', spot = 'pike_basin' }\nw = { terrain = 'basin_water', spot = 'pike_basin' }\n"
              "W = { terrain = 'sluice_wheel', spot = 'basin_sluice' }"};
    CHECK_FALSE(duel.guard_falls());
    duel.arena.play("operate 1 1");
    CHECK(duel.guard_falls("wait", 1));
    CHECK(duel.repeat_until("wait", 60, [&] { return duel.boss().stats().frailty == duel.guard; }));
}

TEST_CASE("the Archivist loses his guard to a lit lamp") {
    Duel duel{"archivist", "", Arena::corridor("L@....B"), " }\nL = { terrain = 'dim_lamp', spot = 'reading_lamp' }"};
    CHECK_FALSE(duel.guard_falls());
    duel.arena.play("operate 1 1");
    CHECK(duel.guard_falls("wait", 1));
}

TEST_CASE("the Examiner loses her guard when the hero stands at the paper that she has set") {
    std::string legend = " }";
    for (const auto& [glyph, desk] : {std::pair{"a", "first"}, {"b", "second"}, {"c", "third"}, {"e", "fourth"}})
        legend += std::string{"\n"} + glyph + " = { terrain = 'bare_desk', spot = '" + desk + "_desk' }";
    Duel duel{"chief_examiner", "set_paper", "#######\n#abce.#\n#.....#\n#.@..B#\n#######", legend};
    const auto paper = [&] {
        return std::ranges::find_if(duel.arena.state.here.spots, [&](const PlacedSpot& desk) {
            return duel.arena.terrain(desk.at) == "exam_paper";
        });
    };
    REQUIRE(duel.repeat_until("wait", 30, [&] { return paper() != duel.arena.state.here.spots.end(); }));
    CHECK_FALSE(duel.guard_falls("wait", 2));
    duel.arena.hero().at = paper()->at;
    rules::restore(duel.content, duel.arena.state);
    CHECK(duel.guard_falls("wait", 2));
}

TEST_CASE("the Keeper loses his guard if he is in the pendulum's path") {
    const bool is_in_path = GENERATE(true, false);
    Duel duel{"keeper", "", Arena::corridor(is_in_path ? "L@s.B" : "L@.sB"),
              " }\nL = { terrain = 'pendulum_catch', spot = 'pendulum_lever' }\n"
              "s = { terrain = 'pendulum_groove', spot = 'pendulum_path' }"};
    CHECK_FALSE(duel.guard_falls());
    duel.arena.play("operate 1 1");
    CHECK(duel.guard_falls() == is_in_path);
}

TEST_CASE("the Bursar loses her guard with each hourglass that is broken") {
    Duel duel{"bursar", "", Arena::corridor("X@.B"), " }\nX = { monster = 'hourglass_of_days', state = 'wander' }"};
    CHECK_FALSE(duel.guard_falls());
    CHECK(duel.guard_falls("west", 100));
}

TEST_CASE("a guard turns away the same share of lingering harm as of a blow") {
    const std::string wound = GENERATE("bleed", "poison", "burning", "harmful ground");
    for (const MonsterId kind : bosses_of(core(), core().tuning.campaign)) {
        INFO(core()[kind].key << " under " << wound);
        Content content = Duel::content_for(core()[kind].key, "");
        content.monsters.rows[kind.index].body.health = 5000;
        content.monsters.rows[kind.index].body.passive.triggers.clear();
        const auto status = content.find<StatusDef>(wound);
        content.terrains.rows[id_of<TerrainDef>("rubble").index].on_stay = {{.do_ = effect::Damage{.amount = {1, 1}}}};
        Arena arena{Arena::corridor("@#B"),
                    "[legend.B]\nstate = 'chase'\nmonster = '" + core()[kind].key +
                        (status ? "'\neffects = { " + wound + " = 200 }" : "'\nterrain = 'rubble'"),
                    {.content = &content}};
        int lost = 0;
        for (int turn = 0; turn < 100; ++turn) {
            arena.monster().health = 4000;
            arena.monster().last_contact = arena.state.turn;
            arena.play("wait");
            lost += 4000 + arena.monster().stats().regeneration - arena.monster().health;
        }
        CHECK(lost == (status ? content[*status].damage.value : 1) * (100 + arena.monster().stats().frailty));
    }
}

TEST_CASE("a guard returns in the turn when its bearer stops being off guard") {
    const std::string kind = GENERATE("porter", "porter_furious", "chief_examiner", "examiner_at_viva", "keeper",
                                      "keeper_aloft", "keeper_unwound");
    Duel duel{kind, "", Arena::corridor("@.B"), " }"};
    duel.boss().statuses.push_back({id_of<StatusDef>("off_guard"), 4});
    duel.boss().resources.front().count = 0;
    rules::restore(duel.content, duel.arena.state);
    for (int turn = 0; turn < 6; ++turn) {
        duel.arena.play("wait");
        CHECK(duel.arena.is_under(duel.boss(), "off_guard") == (duel.boss().stats().frailty > duel.guard));
    }
    CHECK(duel.boss().stats().frailty == duel.guard);
}

TEST_CASE("the harmony returns in the turn when a chorister sings again") {
    Duel duel{"precentor", "rebuke", "#######\n#..B..#\n#.....#\n#.....#\n#c.@..#\n#.....#\n#######",
              " }\nc = { monster = 'stone_chorister', state = 'wander' }"};
    duel.dodge("southeast");
    REQUIRE(duel.guard_falls("wait", 2));
    for (int turn = 0; turn < 30; ++turn) {
        duel.arena.play("wait");
        CHECK(duel.arena.is_under(duel.arena.monster(1), "hushed") == (duel.boss().stats().frailty > duel.guard));
    }
    CHECK(duel.boss().stats().frailty == duel.guard);
}

TEST_CASE("a lever that is not ready says so to a hand, and not to a gust") {
    Duel duel{"keeper", "gust", Arena::corridor("L@B"), " }\nL = { terrain = 'open_catch', spot = 'pendulum_lever' }"};
    const auto says_so = [&] {
        return std::ranges::any_of(duel.arena.told<event::Said>(),
                                   [](const event::Said& said) { return said.text.key == "story.not_ready"; });
    };
    duel.arena.play("operate 1 1");
    CHECK(says_so());
    REQUIRE(duel.repeat_until("wait", 6, [&] { return !duel.arena.told<event::PowerUsed>().empty(); }));
    CHECK_FALSE(says_so());
}

TEST_CASE("what a boss drops is identified") {
    Duel duel{"precentor", "", Arena::corridor("@B"), ", hp = 1 }"};
    REQUIRE(duel.repeat_until("east", 30, [&] { return duel.arena.monsters() == 0; }));
    REQUIRE(duel.arena.view().items().size() == 1);
    CHECK(duel.arena.view().items().front().item.kind() == id_of<ItemDef>("life_potion"));
}

TEST_CASE("both arenas of each boss hold what its answer needs") {
    const std::map<std::string, std::string> answers{{"porter", "loose_pillar"},   {"precentor", "stone_chorister"},
                                                     {"gardener", "garden_salt"},  {"founders_pike", "sluice_wheel"},
                                                     {"archivist", "dim_lamp"},    {"chief_examiner", "bare_desk"},
                                                     {"keeper", "pendulum_catch"}, {"bursar", "hourglass_of_days"}};
    CHECK(bosses_of(core(), core().tuning.campaign).size() == answers.size());
    for (const PlaceId place : places_of(core(), core().tuning.campaign)) {
        const auto boss = boss_of(core(), place);
        if (!boss) continue;
        for (const VaultId vault : core()[place].plan.one_of.front()) {
            INFO(core()[vault].key);
            const Sketch& sketch = core()[vault].sketch;
            const std::string& answer = answers.at(core()[*boss].key);
            CHECK(std::ranges::any_of(sketch.legend, [&](const Legend& entry) {
                const auto is_drawn = [&](const std::string& row) {
                    return contains(row, static_cast<char>(entry.glyph.code));
                };
                return std::ranges::any_of(sketch.map.rows, is_drawn) &&
                       ((entry.terrain && core()[*entry.terrain].key == answer) ||
                        (entry.monster && core()[*entry.monster].key == answer));
            }));
        }
    }
}

TEST_CASE("no boss can be passed by stairs or a fall, or left for a rest") {
    Content content = with_patient_hero();
    const CampaignId college = content.tuning.campaign;
    const std::uint32_t seed = GENERATE(0U, 1U, 2U);
    for (const PlaceId place : places_of(core(), college)) {
        if (!boss_of(content, place)) continue;
        INFO(content[place].key << " of seed " << seed);
        content.campaigns.rows[college.index].start = place;
        Arena arena{Arena::corridor("@"), {}, {.content = &content}};
        arena.state = rules::start(content, {college, seed, {{"Mira", id_of<ClassDef>("fighter")}}}, arena.events);
        Place& here = arena.state.here;
        CHECK(content[place].bottomless);
        CHECK(std::ranges::none_of(here.terrain, [&](TerrainId one) { return content[one].is.has(Ground::stairs); }));

        const auto put_hero = [&](Point cell) {
            arena.hero().at = cell;
            rules::restore(content, arena.state);
        };
        here.actors.erase_if([](const Actor& one) { return !one.is_hero() && !one.has(Trait::boss); });
        const Point lair = arena.monster().at;
        const Point side = *std::ranges::find_if(steps, [&](Point step) { return here.index.open[lair + step]; });
        put_hero(lair + side);
        arena.play("wait", 3);
        put_hero(here.start);
        arena.hero().health = 4000;
        for (int turn = 0; turn < 60; ++turn) {
            const int before = arena.hero().health;
            arena.play("wait");
            REQUIRE(arena.view().battle());
            REQUIRE(arena.hero().health <= before);
        }
    }
}

}  // namespace
}  // namespace ark::test
