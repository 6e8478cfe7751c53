#include "support/arena.hpp"

namespace ark::test {
namespace {

constexpr std::string_view last_boss = "[legend.K]\nmonster = 'keeper_unwound'\nhp = 1\n";

std::string mirrored(std::string row) {
    std::ranges::reverse(row);
    return row;
}

std::string cell_of(const Actor& actor) { return std::to_string(actor.at.x) + ' ' + std::to_string(actor.at.y); }

TEST_CASE("a blast that fells the hero and the last boss wins, whichever side he stands on") {
    const std::string row = GENERATE("@K.>", "K@.>");
    Arena arena{Arena::corridor(row), std::string{last_boss} + "[hero]\nhp = 1\nitems = ['firepot']"};
    arena.play("throw " + arena.letter("firepot") + ' ' + cell_of(arena.monster()));
    CHECK(arena.told<event::Died>().size() == 2);
    CHECK(arena.state.ending.value().outcome == Outcome::won);
}

TEST_CASE("a cloud that fells the hero and the last boss wins too, and one that fells only the hero does not") {
    Content content = core();
    const CloudId gas = id_of<CloudDef>("poison_gas");
    content.clouds.rows[gas.index].on_stay = {{effect::Damage{{1, 1}, id_of<ElementDef>("fire")}}};
    // His guard would turn so slight a harm away.
    content.resources.rows[id_of<ResourceDef>("stopped_time").index].per_point = {};
    const std::string row = GENERATE("@....K", "K....@");
    const bool reaches_boss = GENERATE(true, false);
    Arena arena{Arena::corridor(row), std::string{last_boss} + "[hero]\nhp = 1", {.content = &content}};
    arena.state.here.clouds = {{arena.hero().at, gas, 5}};
    if (reaches_boss) arena.state.here.clouds.push_back({arena.monster().at, gas, 5});
    rules::restore(content, arena.state);
    arena.play("wait");
    CHECK(arena.state.ending.value().outcome == (reaches_boss ? Outcome::won : Outcome::died));
}

TEST_CASE("a sweep surprises every sleeper, and all are struck before one dies") {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("goblin").index].body.passive.triggers = {
        {.on = TriggerEvent::kill, .effects = {{effect::Noise{8}}}}};
    Arena arena{"#####\n#.z.#\n#@z.#\n#.z.#\n#####", "[hero]\nitems = ['axe']", {.content = &content}};
    for (PackItem& held : arena.state.heroes[0].pack) held.worn = content[held.item.kind].key == "axe";
    for (std::size_t i = 0; i < 3; ++i) arena.monster(i).health = 1;
    rules::restore(content, arena.state);
    arena.play("east");
    const auto blows = arena.told<event::Attacked>();
    REQUIRE(blows.size() == 3);
    for (const event::Attacked& blow : blows) CHECK(blow.blow == BlowResult::sneak);
    int struck = 0;
    for (const Event& event : arena.events) {
        struck += std::holds_alternative<event::Attacked>(event.what) ? 1 : 0;
        if (std::holds_alternative<event::Died>(event.what)) CHECK(struck == 3);
    }
}

TEST_CASE("whoever a blast wounds and a dying neighbour kills dies once") {
    Content content = core();
    Body& goblin = content.monsters.rows[id_of<MonsterDef>("goblin").index].body;
    goblin.health = 50;
    goblin.passive.triggers = {
        {.on = TriggerEvent::kill, .effects = {{.do_ = effect::Damage{{90, 90}}, .on = Whom::self, .radius = 1}}}};
    Arena arena{Arena::corridor("@...zz"), "[hero]\nitems = ['firepot']", {.content = &content}};
    arena.monster().health = 1;
    arena.play("throw " + arena.letter("firepot") + " 5 1");
    CHECK(arena.told<event::Died>().size() == 2);
}

// Who was hurt by how much, moved or killed by the hero's action, with x counted from the hero's end.
std::vector<std::array<int, 4>> results_of(const Arena& arena, bool is_mirrored) {
    std::vector<std::array<int, 4>> results;
    const auto note = [&](int what, const Who& who, int amount) {
        const int x = is_mirrored ? arena.state.here.size().width - 1 - who.at.x : who.at.x;
        results.push_back({what, x, who.at.y, amount});
    };
    for (const event::Hurt& hurt : arena.told<event::Hurt>()) note(0, hurt.who, hurt.damage);
    for (const event::Attacked& blow : arena.told<event::Attacked>()) note(1, blow.target, blow.damage);
    for (const event::Moved& move : arena.told<event::Moved>()) note(2, move.who, 0);
    for (const event::Died& death : arena.told<event::Died>()) note(3, death.who, 0);
    std::ranges::sort(results);
    return results;
}

TEST_CASE("blasts, shoves, sweeps and sparks in water come out the same in a mirror") {
    const ElementId spark = id_of<ElementDef>("spark");
    const Effect damage{effect::Damage{{1, 12}}};
    Content content = core();
    // Unlike in health, so that no two are interchangeable; and the skill takes no time, so that nothing else acts.
    const std::array<std::string, 4> kinds{"goblin", "wolf", "boar", "moss_troll"};
    AbilityDef& skill = content.abilities.rows[id_of<AbilityDef>("shove").index];
    skill.instant = true;
    skill.power.aim = {Shape::nova, 1, 2};
    skill.power.effects =
        GENERATE_COPY(Effects{damage}, Effects{damage, {effect::Push{2}}}, Effects{{effect::Push{-2}}, damage},
                      Effects{{effect::Strike{}}}, Effects{{effect::Damage{{1, 12}, spark}}});
    content.terrains.rows[id_of<TerrainDef>("shallow_water").index].reactions = {{.to = spark, .conducts = 6}};
    Dice dice{7};
    std::size_t happenings = 0;
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        std::vector<std::string> rows(5, std::string(7, '.'));
        for (std::string& row : rows)
            for (char& cell : row) cell = dice.chance(40) ? '~' : '.';
        std::string legend;
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const auto glyph = static_cast<char>('A' + i);
            dice.pick(dice.pick(rows)) = glyph;
            legend += "[legend." + std::string{glyph} + "]\nterrain = 'shallow_water'\nhp = " + std::to_string(2 + i) +
                      "\nmonster = '" + kinds[i] + "'\n";
        }
        rows[2][3] = '@';
        const auto play = [&](bool is_mirrored) {
            std::string map;
            for (const std::string& row : rows) map += (map.empty() ? "" : "\n") + (is_mirrored ? mirrored(row) : row);
            Arena arena{map, legend, {.seed = seed, .content = &content}};
            arena.play("skill shove");
            return results_of(arena, is_mirrored);
        };
        INFO("seed " << seed);
        const auto results = play(false);
        REQUIRE((results == play(true)));
        happenings += results.size();
    }
    CHECK(happenings > 25);
}

}  // namespace
}  // namespace ark::test
