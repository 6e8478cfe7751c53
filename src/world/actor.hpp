#pragma once

#include "base/grid/geometry.hpp"
#include "content/defs/passive.hpp"
#include "content/defs/sketch.hpp"
#include "world/values.hpp"

// A creature on the map, and what it carries.
namespace ark {

struct Item {
    ItemId kind;
    int count = 1;
    int enchant = 0;
    int charges = 0;
    ARK_FIELDS(Item, kind, count, enchant, charges);
};

struct Cooldown {
    AbilityId ability;
    Turn ready = 0;
    ARK_FIELDS(Cooldown, ability, ready);
};

// A blow that has been announced. It lands on these cells, whoever is there by then.
struct Windup {
    std::optional<AbilityId> ability;  // Or a weapon blow.
    Point target;
    std::vector<Point> cells;
    Tick since = 0;  // It lands only after every hero has acted later than this.
    ARK_FIELDS(Windup, ability, target, cells, since);
};

// The sum of all that a creature bears.
struct Totals {
    Stats stats;  // With the body's own health, mana and speed added in.
    Traits traits;
    Weapon weapon;  // The one in hand, as all that it bears changes it.
    bool has_boosts = false;
    EnumSet<TriggerEvent> trigger_events;  // Those that it has a trigger for, or a status that ends on.
};

// A creature on the map, hero or monster.
struct Actor {
    ActorId id{};
    std::optional<MonsterId> kind;  // None for a hero.
    Point at;
    int health = 1;
    Tick due = 0;
    Side side = Side::foe;
    Mood mood = Mood::asleep;
    std::vector<Affliction> statuses;
    std::vector<Cooldown> cooldowns;
    std::optional<Windup> windup;
    Point home;                        // Where it began.
    std::optional<Point> heard_noise;  // A noise that it is going to look at.
    Direction heading = Direction::north;
    std::optional<Turn> last_contact;  // When it last saw an enemy. A chase that begins without never gives up.
    int actions = 0;                   // How many it has taken; gives rhythm to kiting and flitting.
    std::optional<Turn> fades;
    Turn exposed_until = -1;  // Having attacked, it cannot hide before this turn is over.
    bool has_stolen = false;
    bool shield_down = false;        // A stun has knocked its shield aside, until it next acts.
    std::optional<Point> last_door;  // The last that it opened in a chase.
    int gold = 0;
    std::vector<Item> loot;
    std::vector<Stock> resources;
    int extra_heroes = 0;  // Beyond the first, in the party that it was made to meet.
    Derived<Totals> totals;
    ARK_FIELDS(Actor, id, kind, at, health, due, side, mood, statuses, cooldowns, windup, home, heard_noise, heading,
               last_contact, actions, fades, exposed_until, has_stolen, shield_down, last_door, gold, loot, resources,
               extra_heroes, totals);

    bool is_hero() const { return !kind; }
    bool is_alive() const { return health > 0; }
    bool has(Trait trait) const { return totals.traits.has(trait); }
    const Stats& stats() const { return totals.stats; }
};

}  // namespace ark
