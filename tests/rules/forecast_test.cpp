#include <map>
#include <sstream>

#include "base/field_walk.hpp"
#include "rules/actions/actions.hpp"
#include "rules/ai/decision.hpp"
#include "support/arena.hpp"
#include "support/sample_size.hpp"

namespace ark::test {
namespace {

// A small lit room, crowded with any monsters and any ground that reacts or acts, and a hero with any build.
Arena crowded_room(const Content& content, Dice& dice) {
    std::string legend = "[hero]\nitems = [";
    for (int i = 0; i < 8;) {
        const ItemDef& item = content[dice.pick(content.items.by_key)];
        if (!item.use && !item.thrown && item.passive.triggers.empty()) continue;
        legend += "'" + item.key + "', ";
        ++i;
    }
    legend += "]\n";
    for (const char glyph : std::string{"abc"})
        legend += std::string{"[legend."} + glyph + "]\nstate = 'chase'\nmonster = '" +
                  content[dice.pick(content.monsters.by_key)].key + "'\n";
    for (const char* glyph = "tuvw"; *glyph != '\0';) {
        const TerrainDef& terrain = content[dice.pick(content.terrains.by_key)];
        if (terrain.is.has(Ground::opaque) ||
            (terrain.reactions.empty() && terrain.on_enter.empty() && !terrain.is.has(Ground::chasm)))
            continue;
        legend += std::string{"[legend."} + *glyph++ + "]\nterrain = '" + terrain.key + "'\n";
    }
    std::string cells = "@aabbcttttttuuuuvvww................";
    dice.shuffle(cells);
    std::string map = "########";
    for (std::size_t row = 0; row < 6; ++row) map += "\n#" + cells.substr(row * 6, 6) + "#";
    const CampaignDef& college = content[content.tuning.campaign];
    const ClassDef& def = content[dice.pick(college.classes)];
    Arena arena{map + "\n########", legend, {.class_key = def.key, .seed = dice.next(), .content = &content}};
    Hero& hero = arena.state.heroes.front();
    for (int i = 0; i < 4; ++i) add_once(hero.talents, dice.pick(def.talent_pool));
    if (dice.chance(30)) arena.state.complications = college.ranks;
    if (dice.chance(30)) arena.state.complications.push_back(dice.pick(college.twists));
    for (PackItem& held : hero.pack) held.worn = held.worn || content[held.item.kind].category == Category::ring;
    hero.forms = content.forms.by_key;
    hero.elements = content.elements.by_key;
    const CloudId cloud = dice.pick(content.clouds.by_key);
    for (int x = 1; x <= 6 && !content[cloud].opaque; ++x)
        if (arena.state.here.index.open[{x, 3}]) arena.state.here.clouds.push_back({{x, 3}, cloud, 10});
    rules::restore(content, arena.state);
    return arena;
}

Content with_hardy_heroes() {
    Content content = core();
    for (ClassDef& def : content.classes.rows) {
        def.body.health = 200;
        def.mana = 200;
    }
    return content;
}

// The wounds in some events, but for those of creatures that no forecast follows: the unseen, the newborn, and
// those who have left for a cell that chance chose. Nor is what the hero does on such a cell followed.
struct Wounds {
    std::map<ActorId, int> totals;
    std::vector<Who> places;

    Wounds(const View& before, const Events& events) {
        std::vector<ActorId> followed{before.hero_id()};
        for (const SeenActor& other : before.actors()) followed.push_back(other.id);
        const auto add = [&](const Who& who, int damage) {
            if (damage == 0 || !contains(followed, who.id)) return;
            totals[who.id] += damage;
            places.push_back(who);
        };
        for (const Event& event : events) {
            if (const auto* hurt = std::get_if<event::Hurt>(&event.what)) add(hurt->who, hurt->damage);
            if (const auto* blow = std::get_if<event::Attacked>(&event.what)) add(blow->target, blow->damage);
            const auto* moved = std::get_if<event::Moved>(&event.what);
            if (moved == nullptr || (moved->motion != Motion::blinked && moved->motion != Motion::scrambled)) continue;
            if (moved->who.id == before.hero_id()) break;
            std::erase(followed, moved->who.id);
        }
    }
};

std::string build_of(const Arena& arena) {
    const Hero& hero = arena.state.heroes.front();
    std::string keys;
    for (const TalentId talent : hero.talents) keys += arena.content[talent].key + ' ';
    for (const PackItem& held : hero.pack)
        keys += letter_char(held.letter) + (':' + arena.content[held.item.kind].key) + ' ';
    for (const ComplicationId one : arena.state.complications) keys += arena.content[one].key + ' ';
    return keys;
}

// For the report of a failure.
std::string story_of(const Content& content, const Events& events) {
    std::ostringstream story;
    const Overloaded tell{[&](const Who& who) {
                              story << ' ' << (who.kind ? content[*who.kind].key : "hero") << '#'
                                    << static_cast<int>(who.id);
                          },
                          [&]<class Def>(const Id<Def>& id) { story << ' ' << content[id].key; },
                          [&](const std::same_as<int> auto& number) { story << ' ' << number; }};
    for (const Event& event : events) {
        std::visit([&](const auto& fact) { story << fact.tag; }, event.what);
        for_each_part(event.what, tell);
        story << "; ";
    }
    return story.str();
}

bool sees_everyone(const Arena& arena) { return count_of(arena.view().actors()) == arena.monsters(); }

// Does only the action, with no turn after it, and gives the number of wounds.
int check_against_forecast(const Arena& arena, const Action& action) {
    INFO(canonical_line(arena.content, action));
    const Forecast forecast = arena.view().forecast(action);
    State state = arena.state;
    Events events;
    rules::TurnContext game{arena.content, state, events};
    rules::perform(game, state.here.actors.front(), action);
    const Wounds wounds{arena.view(), events};
    INFO(build_of(arena) << '\n' << story_of(arena.content, events));
    for (const auto& [id, damage] : wounds.totals) {
        CAPTURE(id, forecast.is_cut_short);
        CHECK(damage <= forecast.most_damage(id));
    }
    for (const Who& who : wounds.places) CHECK(contains(forecast.harmed, who.at));
    return count_of(wounds.places);
}

TEST_CASE("no action hurts anyone outside its forecast cells, or more than its forecast says") {
    const Content content = with_hardy_heroes();
    int wounds = 0;
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 100); ++seed) {
        INFO("seed " << seed);
        Dice dice{seed};
        Arena arena = crowded_room(content, dice);
        for (int round = 0; round < 2 && !arena.state.ending; ++round) {
            if (sees_everyone(arena) && arena.view().size().width == 8)
                for (const Action& action : arena.view().legal())
                    if (!std::holds_alternative<action::Cast>(action) || dice.chance(15))
                        wounds += check_against_forecast(arena, action);
            arena.play("wait");
        }
    }
    CHECK(wounds > 2000);
}

// Lets the monster's blow land with the hero on that cell, and gives what the hero lost.
int loss_to_windup(const Arena& arena, ActorId id, Point cell) {
    State state = arena.state;
    state.here.actors.front().at = cell;
    state.heroes.front().last_action = state.now + 1;
    rules::restore(arena.content, state);
    Events events;
    rules::TurnContext game{arena.content, state, events};
    rules::take_turn(game, *rules::actor_with_id(state.here, id));
    UNSCOPED_INFO(build_of(arena) << '\n' << story_of(arena.content, events));
    return Wounds{arena.view(), events}.totals[hero_actor(0)];
}

TEST_CASE("wherever the hero stands, an announced blow takes no more than that cell showed") {
    const Content content = with_hardy_heroes();
    int hits = 0;
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 150); ++seed) {
        Dice dice{~seed};
        Arena arena = crowded_room(content, dice);
        arena.play("wait");
        const View view = arena.view();
        const std::vector<Threat> threats = view.threats();
        for (const Actor& monster : arena.state.here.actors) {
            if (!monster.windup || !view.actor_at(monster.at)) continue;
            view.sight().for_each([&](Point cell) {
                if (!view.is_firm(cell) || (cell != view.at() && arena.state.here.index.occupied[cell])) return;
                INFO("seed " << seed << ", " << content[*monster.kind].key << ", cell " << cell.x << ' ' << cell.y);
                int shown = 0;
                for (const Threat& threat : threats)
                    shown += threat.at == cell && threat.from == monster.id ? threat.most_damage : 0;
                const int lost = loss_to_windup(arena, monster.id, cell);
                CHECK(lost <= shown);
                hits += lost > 0 ? 1 : 0;
            });
        }
    }
    CHECK(hits > 100);
}

// The hero throws a torch that has these effects at the goblin.
struct Toss {
    Content content = core();
    Arena arena;
    Action action;

    Toss(std::string_view row, Effects effects, Point target)
        : arena(Arena::corridor(row), "[hero]\nitems = ['torch']", {.content = &content}) {
        content.items.rows[id_of<ItemDef>("torch").index].thrown = Power{{Shape::bolt, 6, 0}, std::move(effects)};
        action = *parse_canonical(content, "throw " + arena.letter("torch") + " " + std::to_string(target.x) + " 1");
    }
    Forecast forecast() const { return arena.view().forecast(action); }
};

TEST_CASE("a forecast is exact where no dice decide") {
    const Effect four{effect::Damage{{4, 4}}};
    const ActorId goblin{2};
    SECTION("whoever is spared is left out") {
        const Toss toss{"@g..", {{.do_ = four.do_, .radius = 1, .spares = Spares::friends}}, {2, 1}};
        CHECK(toss.forecast().most_damage(goblin) == 4);
        CHECK(toss.forecast().most_damage(hero_actor(0)) == 0);
        CHECK_FALSE(contains(toss.arena.view().preview(toss.action), Point{1, 1}));
    }
    SECTION("a script's harm counts, and a delayed one is a fuse") {
        Toss toss{"@.g.", {{effect::RunScript{ScriptId{0}}}, {effect::RunScript{ScriptId{0}, 2}}}, {3, 1}};
        toss.content.scripts.rows.front() = {"blast", {}, {{.do_ = four.do_, .radius = 1}}};
        CHECK(toss.forecast().most_damage(goblin) == 4);
        CHECK(contains(toss.forecast().cells, Point{4, 1}));
        CHECK(toss.forecast().fuses.size() == 1);
    }
    SECTION("a push hurts only against something, and hurts that too") {
        CHECK(Toss{"@g...", {{effect::Push{2}}}, {2, 1}}.forecast().most_damage(goblin) == 0);
        const Forecast crowded = Toss{"@g.g.", {{effect::Push{2}}}, {2, 1}}.forecast();
        CHECK(crowded.most_damage(goblin) == core().tuning.slam_damage);
        CHECK(crowded.most_damage(ActorId{3}) == core().tuning.slam_damage);
    }
    SECTION("a condition stays settled unless an earlier effect bears on it") {
        const StatusId wet = id_of<StatusDef>("wet");
        const Effect if_wet{.do_ = four.do_, .when = Condition{.target_under = wet}};
        CHECK(Toss{"@g", {{effect::Afflict{id_of<StatusDef>("chilled"), 3}}, if_wet}, {2, 1}}.forecast().most_damage(
                  goblin) == 0);
        CHECK(Toss{"@g", {{effect::Afflict{wet, 3}}, if_wet}, {2, 1}}.forecast().most_damage(goblin) == 4);
    }
    SECTION("a script without end is cut short") {
        Toss toss{"@g", {{effect::RunScript{ScriptId{0}}}}, {2, 1}};
        toss.content.scripts.rows.front() = {
            "echo", {}, {{effect::RunScript{ScriptId{0}}}, {effect::RunScript{ScriptId{0}}}}};
        CHECK(toss.forecast().is_cut_short);
    }
}

TEST_CASE("a forecast follows each death of an area, and a death where a push has left the victim") {
    const auto blasts_on = [](std::string_view row, Effects effects, ActorId bystander) {
        Toss toss{row, std::move(effects), {3, 1}};
        Body& goblin = toss.content.monsters.rows[id_of<MonsterDef>("goblin").index].body;
        goblin.health = 50;
        for (Actor& actor : toss.arena.state.here.actors)
            if (actor.kind) actor.health = actor.id == bystander ? 50 : 1;
        toss.content.classes.rows[id_of<ClassDef>("fighter").index].body.passive.triggers = {
            {.on = TriggerEvent::slay,
             .effects = {{.do_ = effect::Damage{{10, 10}}, .radius = 1, .spares = Spares::friends}}}};
        rules::restore(toss.content, toss.arena.state);
        check_against_forecast(toss.arena, toss.action);
        return toss.forecast().most_damage(bystander) / 10;
    };
    CHECK(blasts_on("@.ggg", {{.do_ = effect::Damage{{1, 1}}, .radius = 1}}, ActorId{4}) >= 1);
    CHECK(blasts_on("@.g..g", {{effect::Push{3}}}, ActorId{3}) >= 1);
}

TEST_CASE("a spell's preview shows that it would be reflected") {
    Arena arena{Arena::corridor("@..g"), "[legend.g]\nmonster = 'mirror_knight'", {.class_key = "mage"}};
    const Hero& hero = arena.state.heroes.front();
    const action::Cast bolt{id_of<FormDef>("bolt"), hero.elements.front(), Point{4, 1}};
    CHECK(arena.view().forecast(bolt).most_damage(hero_actor(0)) > 0);
    CHECK(arena.view().forecast(bolt).most_damage(arena.monster().id) == 0);
    CHECK(contains(arena.view().preview(bolt), arena.hero().at));
}

}  // namespace
}  // namespace ark::test
