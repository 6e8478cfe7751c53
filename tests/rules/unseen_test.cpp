#include "support/arena.hpp"
#include "support/sample_size.hpp"

namespace ark::test {
namespace {

// Wolves cannot be seen, and the fighter has a skill of every shape.
Content content_with_secrets() {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("wolf").index].body.passive.traits = {Trait::invisible};
    Passive& fighter = content.classes.rows[id_of<ClassDef>("fighter").index].body.passive;
    fighter.stats.reach = 6;
    fighter.stats.mana = 20;
    for (const char* skill : {"whirlwind", "backstab", "fan_of_knives", "charge"})
        add_once(fighter.abilities, id_of<AbilityDef>(skill));
    return content;
}

TEST_CASE("a shot at a foe behind something invisible is offered, and hits what is in the way") {
    const Content content = content_with_secrets();
    const std::string legend = "[legend.h]\nmonster = 'wolf'";
    const Arena clear{Arena::corridor("@....z."), legend, {.content = &content}};
    Arena hidden{Arena::corridor("@..h.z."), legend, {.content = &content}};
    CHECK(contains(clear.view().legal(), Action{action::Attack{{6, 1}}}));
    CHECK((clear.view().legal() == hidden.view().legal()));
    hidden.play("attack 6 1");
    const Who struck = hidden.told<event::Attacked>().at(0).target;
    CHECK((struck.at == Point{4, 1}));
    CHECK_FALSE(struck.seen_by.any());
}

TEST_CASE("a hidden spot is not listed, and still works") {
    Content content = core();
    SpotDef& spot = content.spots.rows[id_of<SpotDef>("great_bell").index];
    spot.hidden = true;
    spot.triggers = {{.on = TriggerEvent::use, .effects = {{effect::Gold{5}}}}};
    Arena secret{Arena::corridor("@S"), "[legend.S]\nterrain = 'wall'\nspot = 'great_bell'", {.content = &content}};
    CHECK((secret.view().legal() == Arena{Arena::corridor("@#")}.view().legal()));
    secret.play("east");
    CHECK(secret.view().hero().gold == 5);
}

// All that the hero is told about one action.
struct Foresight {
    std::optional<Refusal> refusal;
    Tick cost = 0;
    std::vector<Point> preview;
    std::vector<std::pair<ActorId, int>> harm;
    bool operator==(const Foresight&) const = default;
};

Foresight foresight_of(const View& view, const Action& action) {
    const Verdict verdict = view.check(action);
    Foresight told{verdict.refusal, verdict.cost, view.preview(action), {}};
    for (const Impact& one : view.forecast(action).impacts)
        if (const auto* harm = std::get_if<impact::Harm>(&one.what)) told.harm.emplace_back(one.who, harm->most);
    return told;
}

std::vector<Action> actions_at(const View& view, Point cell) {
    std::vector<Action> actions{action::Attack{cell}, action::Close{cell}, action::Talk{cell}, action::Operate{cell},
                                action::Inspect{cell}};
    for (const SeenPackItem& held : view.pack()) {
        actions.emplace_back(action::Throw{held.letter, cell});
        actions.emplace_back(action::Use{held.letter, cell});
    }
    for (const FormId form : view.hero().forms)
        for (const ElementId element : view.hero().elements) actions.emplace_back(action::Cast{form, element, cell});
    for (const SeenSkill& skill : view.skills()) actions.emplace_back(action::Skill{skill.ability, cell});
    return actions;
}

std::vector<Point> cells_of_actors(const View& view) {
    std::vector<Point> cells;
    for (const SeenActor& actor : view.actors()) cells.push_back(actor.at);
    return cells;
}

// Changes a creature, an item, a cloud or terrain on one cell.
void meddle(const Content& content, State& state, Point cell, Dice& dice) {
    Place& place = state.here;
    const bool is_seen = state.heroes[0].senses.sight[cell];
    const bool is_free = place.index.open[cell] && !place.index.occupied[cell];
    if (place.index.occupied[cell]) {
        std::erase_if(place.actors, [&](const Actor& actor) { return !actor.is_hero() && actor.at == cell; });
    } else if (is_free && (is_seen || dice.chance(25))) {
        place.actors.push_back(
            {.id = state.next_actor, .kind = id_of<MonsterDef>(is_seen ? "wolf" : "goblin"), .at = cell});
        state.next_actor = static_cast<ActorId>(static_cast<std::uint32_t>(state.next_actor) + 1);
    } else if (is_seen) {
        return;
    } else if (is_free && dice.chance(25)) {
        place.items.push_back({cell, {id_of<ItemDef>("torch")}});
    } else if (is_free && place.index.cloud_cell[cell] == 0 && dice.chance(25)) {
        place.clouds.push_back({cell, id_of<CloudDef>(dice.chance(50) ? "smoke" : "swamp_gas"), 5});
    } else {
        const std::array grounds{"wall", "floor", "chasm", "shallow_water", "door"};
        place.terrain[cell] = id_of<TerrainDef>(dice.pick(grounds));
    }
    rules::restore(content, state);
}

std::string random_map(Size size, Dice& dice) {
    const std::string_view cells = dice.chance(50) ? "............##~~\"z" : "....,,,,,,,,,,#%:~z";
    std::string map;
    for (int y = 0; y < size.height; ++y) {
        if (y > 0) map += '\n';
        for (int x = 0; x < size.width; ++x)
            map += x == size.width / 2 && y == size.height / 2 ? '@' : dice.pick(cells);
    }
    return map;
}

TEST_CASE("nothing that the hero cannot perceive changes what is legal, a verdict or a preview") {
    const Content content = content_with_secrets();
    const std::string extra = R"(
        legend."," = { dark = true }
        legend."%" = { terrain = "wall", dark = true }
        [hero]
        items = ["firepot"]
        forms = ["bolt", "burst", "cone", "wall", "lance"]
        elements = ["fire", "spark", "force", "brine"])";
    constexpr Size size{13, 9};
    int changes = 0;
    int previews = 0;
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 30); ++seed) {
        Dice dice{seed};
        const auto any_cell = [&] { return Point{dice.below(size.width), dice.below(size.height)}; };
        const std::string map = random_map(size, dice);
        INFO(map);
        const ClassDef& def = content[content.classes.by_key[seed % content.classes.by_key.size()]];
        Arena arena{map, extra, {.class_key = def.key, .seed = seed, .content = &content}};
        for (int i = 0; i < 6; ++i) add_once(arena.state.heroes.front().talents, dice.pick(def.talent_pool));
        arena.state.heroes.front().mana = 20;
        rules::restore(content, arena.state);
        const View view = arena.view();
        State other = arena.state;
        for (int i = 0; i < 60; ++i) {
            State changed = other;
            meddle(content, changed, any_cell(), dice);
            const View after{content, changed, view.hero_id()};
            if (after.sight() != view.sight() || cells_of_actors(after) != cells_of_actors(view) || changed == other)
                continue;
            other = std::move(changed);
            ++changes;
        }
        const View twin{content, other, view.hero_id()};
        std::vector<Action> actions = view.legal();
        REQUIRE((actions == twin.legal()));
        for (int i = 0; i < 3; ++i) {
            State played = other;
            REQUIRE(rules::play(content, played, {view.hero_id(), dice.pick(actions)}, arena.events).accepted());
        }
        REQUIRE(std::ranges::all_of(actions, [&](const Action& action) { return twin.check(action).accepted(); }));
        for (int i = 0; i < 6; ++i) std::ranges::copy(actions_at(view, any_cell()), std::back_inserter(actions));
        for (const Action& action : actions) {
            INFO(canonical_line(content, action));
            const Foresight told = foresight_of(view, action);
            REQUIRE((told == foresight_of(twin, action)));
            previews += told.preview.empty() ? 0 : 1;
        }
    }
    CHECK(changes > 600);
    CHECK(previews > 1000);
}

}  // namespace
}  // namespace ark::test
