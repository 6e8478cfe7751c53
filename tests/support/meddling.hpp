#pragma once

#include "support/arena.hpp"

// Random levels, and twins of them that differ only in what the hero cannot perceive.
namespace ark::test {

inline constexpr Size random_size{13, 9};

// Wolves cannot be seen, and the fighter has a skill of every shape.
inline Content content_with_secrets() {
    Content content = core();
    content.monsters.rows[id_of<MonsterDef>("wolf").index].body.passive.traits = {Trait::invisible};
    Passive& fighter = content.classes.rows[id_of<ClassDef>("fighter").index].body.passive;
    fighter.stats.reach = 6;
    fighter.stats.mana = 20;
    for (const char* skill : {"whirlwind", "backstab", "fan_of_knives", "charge"})
        add_once(fighter.abilities, id_of<AbilityDef>(skill));
    return content;
}

inline std::vector<Point> cells_of_actors(const View& view) {
    std::vector<Point> cells;
    for (const SeenActor& actor : view.actors()) cells.push_back(actor.at);
    return cells;
}

// Changes a creature, an item, a cloud or terrain on one cell.
inline void meddle(const Content& content, State& state, Point cell, Dice& dice) {
    Place& place = state.here;
    const bool is_seen = state.heroes[0].senses.sight[cell];
    const bool is_free = place.index.open[cell] && !place.index.occupied[cell];
    if (place.index.occupied[cell]) {
        place.actors.erase_if([&](const Actor& actor) { return !actor.is_hero() && actor.at == cell; });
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

inline std::string random_map(Size size, Dice& dice) {
    const std::string_view cells = dice.chance(50) ? "............##~~\"z" : "....,,,,,,,,,,#%:~z";
    std::string map;
    for (int y = 0; y < size.height; ++y) {
        if (y > 0) map += '\n';
        for (int x = 0; x < size.width; ++x)
            map += x == size.width / 2 && y == size.height / 2 ? '@' : dice.pick(cells);
    }
    return map;
}

inline Arena random_arena(const Content& content, std::uint32_t seed, Dice& dice) {
    const std::string extra = R"(
        legend."," = { dark = true }
        legend."%" = { terrain = "wall", dark = true }
        [hero]
        items = ["firepot"]
        forms = ["bolt", "burst", "cone", "wall", "lance"]
        elements = ["fire", "spark", "force", "brine"])";
    const std::string map = random_map(random_size, dice);
    const ClassDef& def = content[content.classes.by_key[seed % content.classes.by_key.size()]];
    Arena arena{map, extra, {.class_key = def.key, .seed = seed, .content = &content}};
    for (int i = 0; i < 6; ++i) add_once(arena.state.heroes.front().talents, dice.pick(def.talent_pool));
    arena.state.heroes.front().mana = 20;
    rules::restore(content, arena.state);
    return arena;
}

inline State changed_unseen(const Arena& arena, Dice& dice, int& changes) {
    const View view = arena.view();
    const Content& content = view.content();
    State other = arena.state;
    for (int i = 0; i < 60; ++i) {
        State changed = other;
        meddle(content, changed, Point{dice.below(random_size.width), dice.below(random_size.height)}, dice);
        const View after{content, changed, view.hero_id()};
        if (after.sight() != view.sight() || cells_of_actors(after) != cells_of_actors(view) || changed == other)
            continue;
        other = std::move(changed);
        ++changes;
    }
    return other;
}

}  // namespace ark::test
