#pragma once

#include <string>

#include "content/defs/look.hpp"
#include "content/defs/passive.hpp"

// Definitions of monsters and hero classes, and of their talents, statuses and abilities.
namespace ark {

// Points that a creature gathers and spends, such as a class's rage or a boss's plates.
struct ResourceDef {
    static constexpr std::string_view table = "resource";
    std::string key;
    Colour colour = Colour::silver;
    Ranged<1, 999> most;
    Stats per_point;
    ARK_FIELDS(ResourceDef, key, colour, most, per_point);
};

struct Body {
    static constexpr bool inlined = true;
    Ranged<1, 9999> health;
    Ranged<10, 400> speed = 100;
    Weapon weapon;  // Teeth, claws or bare hands.
    Passive passive;
    std::vector<Stock> resources;  // At the start. These are shown even while they are at 0.
    ARK_FIELDS(Body, health, speed, weapon, passive, resources);
};

struct Drop {
    std::optional<ItemId> item;  // Or one from the loot of that depth.
    Percent chance = 100;
    ARK_FIELDS(Drop, item, chance);
};

struct MonsterDef {
    static constexpr std::string_view table = "monster";
    std::string key;
    Look look;
    Body body;
    Side side = Side::foe;
    Reach keeps_distance;  // Backs away from enemies nearer than this, on every other action.
    Percent flees_below;
    std::vector<ElementId> only_hurt_by;
    Range gold;
    std::vector<Drop> drops;
    std::optional<DialogueId> dialogue;
    std::vector<Description> descriptions;
    ARK_FIELDS(MonsterDef, key, look, body, side, keeps_distance, flees_below, only_hurt_by, gold, drops, dialogue,
               descriptions);
};

struct Supply {
    ItemId item;
    Ranged<1, 999> count = 1;
    ARK_FIELDS(Supply, item, count);
};

struct ClassDef {
    static constexpr std::string_view table = "class";
    std::string key;
    Body body;
    Amount mana;
    std::vector<Supply> kit;  // Known from the start, and worn where a slot is free.
    std::vector<FormId> forms;
    std::vector<ElementId> elements;
    std::vector<std::vector<TalentId>> talents;  // One list for each choice, in order.
    std::vector<TalentId> talent_pool;           // The seed deals the later choices from these.
    ARK_FIELDS(ClassDef, key, body, mana, kit, forms, elements, talents, talent_pool);
};

struct TalentDef {
    static constexpr std::string_view table = "talent";
    std::string key;
    Passive passive;
    bool rare = false;
    ARK_FIELDS(TalentDef, key, passive, rare);
};

// A timed effect on a creature, such as bleeding.
struct StatusDef {
    static constexpr std::string_view table = "status";
    std::string key;
    Colour colour = Colour::silver;
    bool harmful = true;
    Passive passive;
    Amount damage;                     // Each turn, whatever the armour.
    std::optional<ElementId> element;  // Of that damage; the immune never get the status.
    std::vector<ElementId> ended_by;
    std::vector<StatusId> ends;  // Gaining this one ends those.
    EnumSet<TriggerEvent> ends_on;
    bool silent = false;  // Its coming and going is not told.
    ARK_FIELDS(StatusDef, key, colour, harmful, passive, damage, element, ended_by, ends, ends_on, silent);
};

// When a monster uses an ability: on an enemy in its area, on itself with an enemy in sight, on a
// friend in sight that lacks the status it gives, or on the most hurt friend.
ARK_ENUM(Purpose, enemy, self, friend_, hurt_friend)

// A hero's skill or a monster's ability.
struct AbilityDef {
    static constexpr std::string_view table = "ability";
    std::string key;
    Colour colour = Colour::silver;
    Power power;
    Amount mana;  // Monsters pay none.
    Amount cooldown;
    bool announced = false;  // A monster winds it up for a turn. The rules force this on big blows.
    bool instant = false;    // Takes a hero no time; it needs a cooldown.
    Purpose purpose = Purpose::enemy;
    Reach min_range;
    Boxed<Condition> when;
    std::optional<Stock> spends;
    ARK_FIELDS(AbilityDef, key, colour, power, mana, cooldown, announced, instant, purpose, min_range, when, spends);
};

}  // namespace ark
