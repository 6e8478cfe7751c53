#include <set>

#include "content/packs.hpp"
#include "support/arena.hpp"

// What builds are made of: stats, triggers, resources, relics, offers and dealt talents.
namespace ark::test {
namespace {

// The hero has 60 health and always deals 10. A dummy has 500 and does nothing.
Content with_tester(const std::string& keys, const std::string& rest = {}) {
    return content_with(
        "[monster.dummy]\nglyph = 'd'\nhealth = 500\ntraits = ['timid', 'rooted']\n"
        "[class.tester]\nhealth = 60\nmana = 20\ndamage = 10\nstats.accuracy = 30\n" +
        keys + '\n' + rest);
}

Arena tester_in(const Content& content, std::string_view row, const std::string& extra = {}, std::uint32_t seed = 1) {
    return Arena{Arena::corridor(row),
                 extra + "\n[legend.d]\nmonster = 'dummy'\nstate = 'chase'",
                 {.class_key = "tester", .seed = seed, .content = &content}};
}

int dealt_by(Arena& arena, std::string_view line) {
    const int before = arena.monster().health;
    const int foreseen =
        arena.view().forecast(parse_canonical(arena.content, line).value_or(Action{})).most_damage(arena.monster().id);
    arena.play(line);
    CHECK(before - arena.monster().health == foreseen);
    return before - arena.monster().health;
}

TEST_CASE("each stat and passive key changes a blow as it says, and as forecast") {
    const auto [hero, dummy, damage] = GENERATE(table<std::string, std::string, int>({
        {"stats.might = 50", "", 15},
        {"", "stats.frailty = -90", 1},
        {"", "stats.frailty = -100", 0},
        {"", "stats.armour = 4", 6},
        {"traits = ['piercing']", "stats.armour = 4", 10},
        {"imbues = 'frost'", "weak = ['frost']", 15},
        {"imbues = 'frost'\nboosts = ['frost']", "", 15},
        {"boosts = ['frost']", "", 10},
    }));
    INFO(hero << dummy);
    const Content content = with_tester(hero, "[monster.post]\nlike = 'dummy'\n" + dummy);
    Arena arena = tester_in(content, "@p", "[legend.p]\nmonster = 'post'\nstate = 'chase'");
    CHECK(dealt_by(arena, "east") == damage);
}

TEST_CASE("speed of blows and of steps each shorten their own action") {
    const Content content = with_tester("stats.blow_speed = 100\nstats.step_speed = 300");
    const Arena arena = tester_in(content, ".@d");
    CHECK(arena.view().check(action::Step{Direction::east}).cost == ticks_per_turn / 2);
    CHECK(arena.view().check(action::Step{Direction::west}).cost == ticks_per_turn / 4);
    CHECK(arena.view().check(action::Wait{}).cost == ticks_per_turn);
}

TEST_CASE("a resource is gathered, adds its stats, stops at its most, and pays for a skill") {
    const Content content = with_tester(R"(resources = [{ resource = 'heat', count = 0 }]
abilities = ['vent']
triggers = [{ on = 'wait', effects = [{ do = 'resource', resource = 'heat' }] }])",
                                        R"([resource.heat]
most = 3
per_point = { damage = 2 }
[ability.vent]
shape = 'cell'
spends = { resource = 'heat', count = 2 }
effects = [{ do = 'damage', amount = 7 }])");
    Arena arena = tester_in(content, "@d");
    CHECK(arena.attempt("skill vent 2 1").refusal == Refusal::no_resource);
    arena.play("wait", 5);
    CHECK(arena.hero().resources.at(0).count == 3);
    CHECK(dealt_by(arena, "east") == 16);
    CHECK(dealt_by(arena, "skill vent 2 1") == 7);
    CHECK(dealt_by(arena, "east") == 12);
}

TEST_CASE("each of a hero's moments sets off its trigger once") {
    const auto [moment, row, line] = GENERATE(table<std::string, std::string, std::string>({
        {"wait", "@", "wait"},
        {"skill", "@d", "skill bump 2 1"},
        {"slam", "@d", "skill bump 2 1"},
        {"consume", "@", "use a"},
        {"throw", "@..", "throw a 3 1"},
        {"ambush", "@z", "east"},
        {"battle", "@z", "east"},
        {"victory", "@z", "east"},
    }));
    INFO(moment);
    const Content content = with_tester(
        "abilities = ['bump']\nkit = [{ item = 'healing_potion' }]\n"
        "triggers = [{ on = '" +
            moment + "', effects = [{ do = 'enchant' }] }]",
        "[ability.bump]\nshape = 'cell'\neffects = [{ do = 'push' }]");
    Arena arena = tester_in(content, row);
    CHECK(arena.view().hero().enchantments == 0);
    arena.play(line);
    CHECK(arena.view().hero().enchantments == 1);
}

TEST_CASE("the harm of waiting is part of the risk") {
    const Content content = with_tester("triggers = [{ on = 'wait', effects = [{ do = 'damage', amount = 4 }] }]");
    CHECK(tester_in(content, "@").view().risk() == 4);
}

TEST_CASE("conditions read the actor, the target and the place") {
    const auto [condition, holds] = GENERATE(table<std::string, bool>({
        {"health_above = 100", true},
        {"under = 'wet'", false},
        {"not_under = 'wet'", true},
        {"foes_adjacent = [2, 8]", true},
        {"foes_adjacent = 1", false},
        {"stands_on = ['floor']", true},
        {"target_stands_on = ['grass']", false},
        {"target_is = ['dummy']", true},
        {"target_health_below = 90", false},
        {"mana_below = 100", false},
        {"wields = ['sword']", false},
        {"in_battle = true", true},
        {"present = ['goblin']", false},
        {"absent = ['goblin']", true},
    }));
    INFO(condition);
    const Content content =
        with_tester("triggers = [{ on = 'hit', when = { " + condition + " }, effects = [{ do = 'enchant' }] }]");
    Arena arena = tester_in(content, "d@d");
    arena.play("east");
    CHECK(arena.view().hero().enchantments == (holds ? 1 : 0));
}

const std::string four_relics = R"([item.one]
glyph = '&'
category = 'relic'
stats.armour = 1
[item.two]
like = 'one'
[item.three]
like = 'one'
[item.four]
like = 'one'
)";

TEST_CASE("a relic is worn at once, cannot be taken off, and must be destroyed to make room for a fourth") {
    const Content content = with_tester("", four_relics);
    Arena arena = tester_in(content, "@r", "[hero]\nitems = ['one', 'two', 'three']\n[legend.r]\nitem = 'four'");
    arena.play("east");
    CHECK_FALSE(arena.view().is_worth_taking(arena.view().items().at(0)));
    CHECK(arena.attempt("pickup").refusal == Refusal::relics_full);
    CHECK(arena.attempt("remove a").refusal == Refusal::bound);
    arena.play("drop a");
    CHECK(arena.hero().stats().armour == 2);
    arena.play("pickup");
    CHECK(arena.hero().stats().armour == 3);
    CHECK(arena.state.here.items.empty());
}

TEST_CASE("blows with the seal of silence leave a foe free to speak most of the time") {
    const Content content = with_tester("");
    Arena arena = tester_in(content, "@d", "[hero]\nitems = ['wax_seal']");
    int silent_turns = 0;
    for (int blow = 0; blow < 24; ++blow) {
        arena.play("east");
        silent_turns += arena.is_under(arena.monster(), "silenced") ? 1 : 0;
    }
    CHECK(silent_turns > 0);
    CHECK(silent_turns <= 6);
}

TEST_CASE("taking one of an offer ends it, and picking up what lies with it does not") {
    const Content content = with_tester("", four_relics);
    Arena arena = tester_in(content, "@a.............b",
                            "[legend.a]\nitem = 'one'\noffer = true\n[legend.b]\nitem = 'sword'\noffer = true");
    CHECK(arena.view().offers().size() == 2);
    arena.state.here.items.push_back({{2, 1}, {id_of<ItemDef>("healing_potion", content)}});
    rules::restore(content, arena.state);
    arena.play("east");
    arena.play("pickup");
    CHECK(arena.view().offers().size() == 2);
    arena.play("pickup");
    CHECK(arena.view().pack().size() == 2);
    CHECK(arena.view().items().empty());
    CHECK(arena.state.here.items.empty());
}

TEST_CASE("the seed deals three talents at a time, never one that the hero has, and every one sometimes") {
    for (const ClassId id : core()[core().tuning.campaign].classes) {
        const ClassDef& def = core()[id];
        INFO(def.key);
        CHECK(def.talent_pool.size() >= 24);
        std::set<TalentId> seen;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Arena arena{Arena::corridor("@"), {}, {.class_key = def.key, .seed = seed}};
            for (int choice = 0; choice < 6; ++choice) {
                ++arena.state.heroes[0].talents_offered;
                const std::vector<TalentId> hand = arena.view().talent_choices();
                REQUIRE(std::set(hand.begin(), hand.end()).size() == 3);
                for (const TalentId talent : hand) REQUIRE_FALSE(contains(arena.view().chosen_talents(), talent));
                seen.insert(hand.begin(), hand.end());
                REQUIRE(arena.attempt(action::Choose{hand[seed % 3]}).accepted());
            }
        }
        CHECK(seen.size() == def.talent_pool.size());
    }
}

TEST_CASE("the step that brings a hero beside a chaser counts as a step in battle") {
    Arena arena{Arena::corridor("@.g"), "[hero]\nitems = ['dancing_shoes']"};
    REQUIRE_FALSE(arena.view().battle());
    arena.play("east");
    const auto blows = arena.told<event::Attacked>();
    REQUIRE_FALSE(blows.empty());
    CHECK(blows.front().attacker.id == arena.hero().id);
}

}  // namespace
}  // namespace ark::test
