#include "support/arena.hpp"

namespace ark::test {
namespace {

constexpr std::string_view hall = R"(
###########
#.........#
#.........#
#.g...@...#
#.........#
#.........#
###########)";

std::string chasing(std::string_view monster) {
    return "[legend.g]\nstate = 'chase'\nmonster = '" + std::string{monster} + "'\n";
}

TEST_CASE("a battle won yields its gold and drops") {
    Arena arena{Arena::corridor("g@"), chasing("goblin") + "hp = 1"};
    arena.monster().gold = 7;
    arena.monster().loot = {{id_of<ItemDef>("torch")}};
    while (arena.monsters() > 0) arena.play("west");
    const auto ended = arena.told<event::BattleEnded>().at(0);
    CHECK(ended.result == BattleResult::won);
    CHECK(ended.gold == 7);
    CHECK(ended.drops.at(0).kind() == id_of<ItemDef>("torch"));
    CHECK(arena.view().hero().gold == 7);
    CHECK(arena.view().items_at({1, 1}).size() == 1);
}

TEST_CASE("a battle stops recovery, and ends three turns after its foes were last seen") {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.passive.traits = {Trait::rooted, Trait::timid};
    Arena arena{Arena::corridor("g@'."), "[hero]\nhp = 5", {.content = &content}};
    arena.play("wait");
    arena.play("east", 2);
    arena.play("close 3 1");
    arena.play("wait");
    CHECK(arena.state.heroes[0].battle);
    arena.play("wait");
    CHECK(arena.told<event::BattleEnded>().at(0).result == BattleResult::fled);
    CHECK(arena.hero().health == 5);
}

TEST_CASE("three goblins surround a hero in a hall, and queue in a corridor") {
    const auto blows_a_turn = [](std::string_view map) {
        Arena arena{map};
        arena.play("wait", 4);
        return arena.told<event::Attacked>().size();
    };
    CHECK(blows_a_turn(Arena::corridor("ggg.@..")) == 1);
    CHECK(blows_a_turn("#########\n#.......#\n#ggg.@..#\n#.......#\n#########") == 3);
}

TEST_CASE("a chaser finds its way round a wall and through a door") {
    Arena arena{"#######\n#g#..@#\n#.#.###\n#.+.###\n#######"};
    arena.play("wait", 5);
    CHECK(distance(arena.monster().at, arena.hero().at) == 1);
}

TEST_CASE("the odds on screen are the odds of the dice") {
    const std::string monster = GENERATE("goblin", "wolf", "goblin_archer");
    Arena arena{Arena::corridor("g@"), chasing(monster)};
    const State start = arena.state;
    const Duel duel = arena.view().duel(arena.monster().id);

    struct Sample {
        int blows = 0;
        int hits = 0;
        int least = 999;
        int most = 0;
    };
    std::array<Sample, 2> samples;
    for (std::uint32_t trial = 0; trial < 4000; ++trial) {
        arena.state = start;
        arena.state.dice = Dice::stream(trial, "", "");
        arena.play(trial % 2 == 0 ? "west" : "wait");
        for (const event::Attacked& blow : arena.told<event::Attacked>()) {
            Sample& sample = samples.at(blow.attacker.kind ? 1 : 0);
            ++sample.blows;
            if (blow.damage == 0) continue;
            ++sample.hits;
            sample.least = std::min(sample.least, blow.damage);
            sample.most = std::max(sample.most, blow.damage);
        }
    }
    for (const auto& [sample, odds] : {std::pair{samples[0], duel.mine}, std::pair{samples[1], duel.theirs}}) {
        // Less than half a face of the die.
        CHECK(magnitude(sample.hits * 1000 / sample.blows - odds.percent * 10) < 25);
        CHECK(sample.least == odds.least);
        CHECK(sample.most == odds.most);
    }
}

TEST_CASE("a blow of over a third of full health is announced, and misses whoever steps aside") {
    Content content = core();
    Body& goblin = content.monsters.rows[id_of<MonsterDef>("goblin").index].body;
    goblin.weapon.damage = {15, 15};
    goblin.speed = GENERATE(100, 400);
    Arena arena{"#####\n#...#\n#g@.#\n#####", "", {.content = &content}};
    const int health = arena.hero().health;
    CHECK(arena.view().intent(arena.monster().id).kind == IntentKind::wind_up);
    arena.play("wait");
    CHECK(arena.hero().health == health);
    const Threat threat = arena.view().threats().at(0);
    CHECK((threat.at == arena.hero().at));
    SECTION("staying") {
        arena.play("wait");
        CHECK(arena.hero().health == health - threat.most_damage);
    }
    SECTION("leaving") {
        arena.play("north");
        CHECK(arena.hero().health == health);
        CHECK(arena.told<event::StruckNobody>().size() == 1);
    }
}

TEST_CASE("a shove interrupts an announced blow, and a chasm takes whoever is shoved in") {
    Arena arena{Arena::corridor(":.g@"), chasing("shieldbearer")};
    CHECK(arena.view().duel(arena.monster().id).mine.blocked);
    arena.play("wait");
    REQUIRE(arena.monster().windup);
    CHECK_FALSE(arena.view().duel(arena.monster().id).mine.blocked);
    const int health = arena.hero().health;
    arena.play("skill shove 3 1");
    CHECK(arena.monsters() == 0);
    CHECK(arena.hero().health == health);
}

TEST_CASE("silence cancels an announced ability") {
    Arena arena{Arena::corridor("g@"), chasing("rime_newt") + "[hero]\nforms = ['bolt']\nelements = ['spark']"};
    arena.play("wait");
    REQUIRE(arena.monster().windup);
    arena.play("cast bolt spark 1 1");
    REQUIRE(arena.monsters() == 1);
    CHECK(std::ranges::any_of(arena.told<event::Changed>(),
                              [](const event::Changed& fact) { return fact.change == Change::interrupted; }));
    CHECK_FALSE(arena.monster().windup);
}

TEST_CASE("a hero who is thrown against a wall is told of the impact") {
    Arena arena{Arena::corridor("g@"), chasing("shieldbearer")};
    arena.play("wait");
    REQUIRE(arena.monster().windup);
    arena.play("wait");
    const auto hurts = arena.told<event::Hurt>();
    REQUIRE(hurts.size() == 2);
    CHECK(hurts.back().cause == Cause{Mishap::slam});
}

TEST_CASE("on open ground, one step leaves every announced blow that is more than a scratch") {
    for (const MonsterId kind : core().monsters.by_key) {
        INFO(core()[kind].key);
        Arena arena{hall, chasing(core()[kind].key), {.class_key = "mage"}};
        for (int turn = 0; turn < 15 && !arena.state.ending; ++turn) {
            const auto threats = arena.view().threats();
            const auto is_hit = [&](Point cell) {
                return std::ranges::any_of(threats, [&](const Threat& t) {
                    return t.at == cell && t.most_damage > 4 && t.from == ActorId{2};
                });
            };
            const Point at = arena.hero().at;
            const bool is_in_the_open = at.x > 1 && at.x < 9 && at.y > 1 && at.y < 5;
            CHECK_FALSE((is_in_the_open && is_hit(at) &&
                         std::ranges::all_of(steps, [&](Point step) { return is_hit(at + step); })));
            arena.hero().health = arena.hero().stats().health;
            arena.play("wait");
        }
    }
}

TEST_CASE("an archer shoots from afar and backs away") {
    Arena arena{hall, chasing("goblin_archer")};
    CHECK(arena.view().intent(arena.monster().id).kind == IntentKind::shoot);
    arena.play("west");
    CHECK(arena.told<event::Attacked>().at(0).ranged);
    arena.play("west", 2);
    CHECK(arena.monster().at.x == 1);
}

TEST_CASE("a sleeper is always hit, for more") {
    Arena arena{Arena::corridor("z@")};
    const Odds odds = arena.view().duel(arena.monster().id).mine;
    CHECK(odds.percent == 100);
    CHECK(odds.least == 2 * arena.view().hero().weapon.damage.low);
    arena.play("west");
    CHECK(arena.told<event::Attacked>().at(0).blow == BlowResult::sneak);
}

TEST_CASE("a sleeper who survives a shot wakes its camp") {
    Arena arena{Arena::corridor("z.....z.b.....@"), "[legend.b]\nmonster = 'boar'", {.class_key = "mage"}};
    arena.play("cast bolt frost 9 1");
    CHECK(arena.monster(0).mood == Mood::asleep);
    CHECK(arena.monster(1).mood == Mood::chase);
}

TEST_CASE("a thief runs with the gold and gives it up in death") {
    Arena arena{Arena::corridor("g@"), "[hero]\ngold = 10\n" + chasing("magpie")};
    while (arena.view().hero().gold > 0) arena.play("wait");
    arena.play("wait");
    CHECK(arena.monster().mood == Mood::flee);
    while (arena.monsters() > 0) arena.play("west");
    CHECK(arena.view().hero().gold >= 10);
}

TEST_CASE("a charmed foe fights its own side") {
    Arena arena{Arena::corridor("gc.....@"),
                "[legend.c]\nmonster = 'goblin'\nstate = 'chase'\neffects = { charmed = 9 }"};
    arena.play("wait");
    const auto blows = arena.told<event::Attacked>();
    REQUIRE(blows.size() == 2);
    CHECK(blows[0].target.id == blows[1].attacker.id);
    CHECK_FALSE(arena.state.heroes[0].battle);
}

// Each of the 512 ways to wall the cells between them.
TEST_CASE("hero and monster agree on every corner whether a shot is possible") {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.passive.stats.reach = 4;
    content.classes.rows[id_of<ClassDef>("fighter").index].body.passive.stats.reach = 4;
    for (unsigned walls = 0; walls < 512; ++walls) {
        std::string map = "@....\n.....\n....g";
        for (unsigned bit = 0; bit < 9; ++bit) map[bit / 3 * 6 + bit % 3 + 1] = (walls >> bit & 1U) != 0 ? '#' : '.';
        Arena arena{map, "", {.content = &content}};
        INFO(map);
        const bool is_seen = !arena.view().actors().empty();
        CHECK(arena.view().check(action::Attack{{4, 2}}).accepted() == is_seen);
        arena.play("wait");
        CHECK(arena.told<event::Attacked>().size() == (is_seen ? 1U : 0U));
    }
}

}  // namespace
}  // namespace ark::test
