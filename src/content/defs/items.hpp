#pragma once

#include <string>

#include "content/defs/creatures.hpp"

// Definitions of items, and of how they look until they are identified.
namespace ark {

// Potions, scrolls, missiles, runes and keys stack. Gold goes to the purse. A relic is worn from when it is taken
// until it is dropped, which destroys it.
ARK_ENUM(Category, weapon, armour, offhand, ring, wand, missile, potion, scroll, rune, key, tool, gold, relic)

constexpr bool stacks(Category category) {
    return EnumSet<Category>{Category::missile, Category::potion, Category::scroll,
                             Category::rune,    Category::key,    Category::gold}
        .has(category);
}

// How many of a category can be worn or held at once.
constexpr int slots_for(Category category) {
    if (category == Category::relic) return 3;
    if (category == Category::ring) return 2;
    return category == Category::weapon || category == Category::armour || category == Category::offhand ? 1 : 0;
}

struct ItemDef {
    static constexpr std::string_view table = "item";
    std::string key;
    Look look;
    Category category = Category::tool;
    Amount price;
    Amount frequency;  // Its weight among random loot; 0 for never.
    Range depths{1, 99};
    Range count{1, 1};     // How many are found together.
    bool unknown = false;  // Wears a disguise of its category until used. Its `use` is never aimed.
    Weapon weapon;
    Passive passive;                            // While worn. Triggers on pickup, drop, use and look fire regardless.
    bool carried = false;                       // The passive works from the pack too.
    bool to_hands = false;                      // Is put on when picked up, in place of what was there.
    std::optional<Stats> per_enchant;           // With it, or with charges, the item can be enchanted.
    std::optional<Ranged<0, 99>> most_enchant;  // In place of the tuning's.
    std::optional<Power> use;                   // Spends a charge of a wand, or one of a stack that is no key.
    Amount charges;
    std::optional<Power> thrown;  // Any potion can be thrown; without this, `use` acts where it lands.
    Percent breaks = 100;         // The chance that it is gone after a throw.
    std::vector<Description> descriptions;
    ARK_FIELDS(ItemDef, key, look, category, price, frequency, depths, count, unknown, weapon, passive, carried,
               to_hands, per_enchant, most_enchant, use, charges, thrown, breaks, descriptions);
};

// What an unknown item looks like. Each seed deals them out anew.
struct DisguiseDef {
    static constexpr std::string_view table = "disguise";
    std::string key;
    Look look;
    Category category = Category::potion;
    ARK_FIELDS(DisguiseDef, key, look, category);
};

// A key, or a tool that no shop would sell, as quests have them.
inline bool is_needed_to_go_on(const ItemDef& def) {
    return def.category == Category::key || (def.category == Category::tool && def.price == 0);
}

}  // namespace ark
