#include "support/arena.hpp"

// The risk that a hero is shown, and the limit that the rules hold to.
namespace ark::test {
namespace {

template <class Def>
Def& def_in(Content& content, Table<Def> Content::* table, std::string_view key) {
    return (content.*table).rows[id_of<Def>(key).index];
}

// The fighter has 60 health and no armour, and the goblin always deals 10.
struct Plain {
    Content content = core();
    Body& fighter = def_in(content, &Content::classes, "fighter").body;
    Body& goblin = def_in(content, &Content::monsters, "goblin").body;

    Plain() {
        content.tuning.party.might = 0;
        fighter.health = 60;
        def_in(content, &Content::classes, "fighter").kit.clear();
        goblin.health = 500;
        goblin.weapon.damage = {10, 10};
        goblin.passive.stats.accuracy = 30;
        content.tuning.party = {};
    }
    Arena on(std::string_view map, std::string_view extra = {}) const {
        return Arena{map, extra, {.content = &content}};
    }
    Arena in(std::string_view row, std::string_view extra = {}) const { return on(Arena::corridor(row), extra); }

    // The goblin winds up a bolt with these effects.
    void teach_doom(Effects effects) {
        AbilityDef& doom = def_in(content, &Content::abilities, "discharge");
        doom.power = {{Shape::bolt, 6, 0}, std::move(effects)};
        goblin.passive.abilities = {id_of<AbilityDef>("discharge")};
    }
};

int loss_to(Arena& arena, std::string_view line) {
    const int before = arena.hero().health;
    arena.play(line);
    return before - arena.hero().health;
}

// Where no dice decide, the figure is the loss.
void check_exact_risk(Arena arena, int risk, std::string_view line = "wait") {
    CHECK(arena.view().risk() == risk);
    CHECK(loss_to(arena, line) == risk);
}

Effect afflicting(std::string_view status, int turns) { return {effect::Afflict{id_of<StatusDef>(status), turns}}; }

TEST_CASE("the risk counts each blow that can land before the hero acts again") {
    Plain game;
    SECTION("none from afar, or from a sleeper") {
        check_exact_risk(game.in("@.g"), 0);
        check_exact_risk(game.in("@z"), 0);
    }
    SECTION("one from each neighbour") { check_exact_risk(game.in("g@g"), 20); }
    SECTION("four from a quick foe, less its steps") {
        game.goblin.speed = 400;
        check_exact_risk(game.in("@g"), 40);
        check_exact_risk(game.in("@..g"), 20);
    }
    SECTION("two while the hero is slow") { check_exact_risk(game.in("@g", "[hero]\neffects = { slowed = 9 }"), 20); }
    SECTION("two with a slow weapon in hand, but none from those who queue") {
        game.fighter.weapon.delay = 200;
        check_exact_risk(game.in("@g"), 20, "east");
        check_exact_risk(game.in("g@gg"), 40, "east");
    }
}

TEST_CASE("the risk counts triggers, effects and ground") {
    Plain game;
    SECTION("a trigger on a hit") {
        game.goblin.passive.triggers = {{.on = TriggerEvent::hit, .effects = {{effect::Damage{{15, 15}}}}}};
        check_exact_risk(game.in("@g"), 25);
    }
    SECTION("what the hero's own blow sets off") {
        game.fighter.passive.stats.accuracy = 30;
        game.goblin.passive.triggers = {{.on = TriggerEvent::struck, .effects = {{effect::Damage{{4, 4}}}}}};
        Arena arena = game.in("@g");
        CHECK_FALSE(arena.view().warning(action::Step{Direction::east}));
        check_exact_risk(std::move(arena), 14, "east");
    }
    SECTION("the turns that a stun takes") {
        game.goblin.passive.triggers = {{.on = TriggerEvent::hit, .effects = {afflicting("stunned", 9)}}};
        check_exact_risk(game.in("@g"), 40);
    }
    SECTION("wounds") { check_exact_risk(game.in("@", "[hero]\neffects = { bleed = 3, burning = 1 }"), 3); }
    SECTION("a ward that runs out first") {
        check_exact_risk(game.in("@g", "[hero]\neffects = { warded = 2 }"), 6);
        check_exact_risk(game.in("@g", "[hero]\neffects = { warded = 1 }"), 10);
    }
    SECTION("fire underfoot") {
        Arena arena = game.in("@f", "[legend.f]\nterrain = 'blaze'");
        arena.play("east");
        CHECK(arena.view().risk() == 4);
    }
}

TEST_CASE("what the hero cannot see is not in the risk, and takes no more than a third") {
    Plain game;
    game.goblin.speed = 400;
    game.goblin.weapon.damage = {15, 15};
    game.goblin.passive.traits.add(Trait::invisible);
    Arena arena = game.in("g.@.g");
    CHECK(arena.view().risk() == 0);
    CHECK(loss_to(arena, "wait") == 20);
    CHECK(arena.view().risk() == 120);
    arena.play("wait");
    CHECK(arena.state.ending);
}

TEST_CASE("a step into a crowd costs no more than was shown before it") {
    const Plain game;
    Arena arena = game.on("#####\n#..g#\n#@.g#\n#..g#\n#####");
    CHECK(arena.view().risk() == 0);
    CHECK(arena.view().risk(action::Step{Direction::east}) == 20);
    CHECK(loss_to(arena, "east") == 20);
    CHECK(arena.view().risk() == 30);
}

TEST_CASE("nothing slays or shrinks a hero unforeseen") {
    Plain game;
    game.goblin.passive.traits.add(Trait::invisible);
    game.goblin.speed = 200;
    def_in(game.content, &Content::statuses, "weakened").passive.stats.health = -55;
    const Effect doom = GENERATE(Effect{effect::Perish{}}, afflicting("weakened", 5));
    game.goblin.passive.triggers = {{.on = TriggerEvent::hit, .effects = {doom}}};
    Arena arena = game.in("@.g");
    CHECK(loss_to(arena, "wait") <= 20);
}

TEST_CASE("an announced blow shows its true damage, and takes it from whoever walks in") {
    Plain game;
    game.content.scripts.rows.front() = {"boom", {}, {{effect::Damage{{45, 45}}}}};
    game.teach_doom({{effect::RunScript{ScriptId{0}}}});
    Arena arena = game.on("########\n#@...g.#\n#......#\n########");
    arena.play("wait");
    REQUIRE(arena.view().threats().size() == 4);
    for (const Threat& threat : arena.view().threats()) CHECK(threat.most_damage == 45);
    SECTION("staying") { check_exact_risk(arena, 45); }
    SECTION("stepping along its line is no escape, and no news") {
        CHECK_FALSE(arena.view().warning(action::Step{Direction::east}));
        CHECK(loss_to(arena, "east") == 45);
    }
    SECTION("stepping in is asked about") {
        arena.hero().at = {2, 2};
        rules::restore(game.content, arena.state);
        CHECK(arena.view().risk() == 0);
        const action::Step north{Direction::north};
        CHECK(arena.view().warning(north).value().enters_marked_cell);
        CHECK(arena.view().risk(north) == 45);
        CHECK(loss_to(arena, "north") == 45);
    }
}

TEST_CASE("an announced blow does not warn of what the hero is immune to") {
    Plain game;
    const Effect flame{effect::Damage{{30, 30}, id_of<ElementDef>("fire")}};
    const auto is_marked = [&](Effects effects, int turns_fireproof) {
        game.teach_doom(std::move(effects));
        Arena arena = game.in("@...g", "[hero]\neffects = { fireproof = " + std::to_string(turns_fireproof) + " }");
        arena.play("wait");
        REQUIRE(arena.monster().windup);
        return !arena.view().threats().empty();
    };
    CHECK_FALSE(is_marked({flame, afflicting("burning", 3)}, 9));
    CHECK(is_marked({flame, afflicting("stunned", 1)}, 9));
    CHECK(is_marked({flame}, 2));
}

TEST_CASE("each hero has a risk and a limit of their own") {
    const Plain game;
    Arena arena{Arena::corridor("g@...."), "", {.heroes = 2, .content = &game.content}};
    CHECK(arena.view(0).risk() == 10);
    CHECK(arena.view(1).risk() == 0);
    arena.play("wait");
    CHECK(arena.state.heroes[0].loss_left == 20);
    CHECK(arena.view(0).risk() == 10);
}

}  // namespace
}  // namespace ark::test
