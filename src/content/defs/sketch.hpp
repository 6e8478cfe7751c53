#pragma once

#include <string>
#include <vector>

#include "base/lazy_list.hpp"
#include "content/defs/effect.hpp"
#include "content/defs/look.hpp"

// Maps drawn in text with their legends, as vaults, places and scenarios use them.
namespace ark {

ARK_ENUM(Mood, asleep, wander, chase, flee)

// In content, a list of these is a table: `{ bleed = 6 }`.
struct Affliction {
    StatusId status;
    Ranged<1, 9999> turns;
    ARK_FIELDS(Affliction, status, turns);
};

// What a character of a drawn map stands for. In content, a list of these is a table keyed by it.
struct Legend {
    Glyph glyph;
    std::optional<TerrainId> terrain;  // Floor, if not given.
    std::optional<MonsterId> monster;
    Mood state = Mood::asleep;
    std::optional<Ranged<1, 9999>> hp;
    std::vector<Affliction> effects;
    std::optional<ItemId> item;
    Ranged<1, 999> count = 1;
    Ranged<0, 9> enchant;
    bool for_sale = false;
    std::optional<SpotId> spot;
    bool dark = false;
    bool random_monster = false;    // One of the region's, for that depth.
    std::vector<std::string> loot;  // A random item of one of these categories, or of "any".
    std::optional<FindId> deal;     // The next item of that deck.
    bool offer = false;             // Taking it makes the other offers of its vault or map vanish.
    ARK_FIELDS(Legend, glyph, terrain, monster, state, hp, effects, item, count, enchant, for_sale, spot, dark,
               random_monster, loot, deal, offer);
};

// In content, a multi-line string.
struct Drawing {
    std::vector<std::string> rows;
    ARK_FIELDS(Drawing, rows);
};

// A drawn map. `@` is where heroes start; Tuning::legend explains what its own legend does not.
struct Sketch {
    static constexpr bool inlined = true;
    Drawing map;
    LazyList<Legend> legend;  // Every vault repeats the long one that it is `like`, and a run draws few of them.
    ARK_FIELDS(Sketch, map, legend);
};

struct ScenarioHero {
    std::optional<Ranged<1, 9999>> hp;
    std::vector<Affliction> effects;
    std::vector<ItemId> items;  // On top of the class's kit, and known.
    std::vector<FormId> forms;
    std::vector<ElementId> elements;
    Amount gold;
    ARK_FIELDS(ScenarioHero, hp, effects, items, forms, elements, gold);
};

struct Scenario {
    Sketch sketch;
    ScenarioHero hero;
    ARK_FIELDS(Scenario, sketch, hero);
};

}  // namespace ark
