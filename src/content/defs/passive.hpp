#pragma once

#include <algorithm>
#include <vector>

#include "base/enum_set.hpp"
#include "content/defs/effect.hpp"

// What an item, status or talent does for as long as a creature has it.
namespace ark {

// Added to a creature's own numbers.
struct Stats {
    Bonus health;
    Bonus mana;
    Bonus accuracy;  // Each point moves the odds of a blow by one face of the d20.
    Bonus evasion;
    Bonus armour;  // Taken off each blow, down to 1.
    Bonus damage;
    Bonus speed;
    Bonus reach;        // Beyond the next cell.
    Bonus stealth;      // Taken off the distance at which sleepers wake, and wanderers notice.
    Bonus sneak;        // Percent added to blows on the unaware and the helpless.
    Bonus light;        // Radius shown in the dark; it also gives the bearer away.
    Bonus night_sight;  // Radius seen in the dark without a light.
    Bonus spell_power;  // Added to the damage and healing of spells and wands.
    Bonus spell_cost;
    Bonus throw_power;
    Bonus regeneration;  // Health each turn.
    Bonus might;         // These are percentages: of the damage of blows,
    Bonus spell_might;   // of the strength of spells,
    Bonus frailty;       // of all harm taken,
    Bonus healing;       // of the healing that effects give it,
    Bonus blow_speed;
    Bonus step_speed;  // A hero's only.
    Bonus cooldown;
    Bonus prices;
    Bonus saving;        // The chance that a potion, scroll or charge is not spent.
    Bonus push_power;    // Cells added to its pushes, each of which also adds a slam's damage.
    Bonus status_turns;  // Added to the harmful statuses that it gives others, but for helplessness.
    Bonus spell_range;
    Bonus spell_radius;
    ARK_FIELDS(Stats, health, mana, accuracy, evasion, armour, damage, speed, reach, stealth, sneak, light, night_sight,
               spell_power, spell_cost, throw_power, regeneration, might, spell_might, frailty, healing, blow_speed,
               step_speed, cooldown, prices, saving, push_power, status_turns, spell_range, spell_radius);
};

// The amount with that percentage added. It stays far enough from overflow to be scaled again.
constexpr int raised_by(int amount, int percent) {
    constexpr std::int64_t most = 1'000'000;
    if (percent == 0) return amount;
    return static_cast<int>(std::clamp(std::int64_t{amount} * std::max(0, 100 + percent) / 100, -most, most));
}

// Who else a blow hits. `pierce`: the cell behind. `sweep`: the cells to both sides. `whirl`: all
// adjacent enemies. `lunge`: nobody, but stepping straight at an enemy two cells off also strikes it.
ARK_ENUM(AttackPattern, single, pierce, sweep, whirl, lunge)

struct Weapon {
    static constexpr bool inlined = true;
    Range damage;
    std::optional<ElementId> element;
    AttackPattern pattern = AttackPattern::single;
    Ranged<25, 400> delay = 100;  // Percent of an action.
    ARK_FIELDS(Weapon, damage, element, pattern, delay);
};

ARK_ENUM(Trait,
         flies,           // Ground and chasms do not touch it.
         aquatic,         // Never leaves water.
         rooted,          // Cannot step.
         steady,          // Cannot be pushed or swapped.
         handless,        // Cannot open doors.
         heedless,        // Walks into hazards.
         helpless,        // Loses its turns; blows on it never miss.
         confused,        // Half its steps go astray.
         afraid,          // A monster flees; a hero cannot attack with a weapon.
         charmed,         // A monster fights for the other side.
         invisible,       // Seen only from the next cell.
         blind,           // Sees only the next cell.
         silenced,        // No spells or abilities.
         stops_recovery,  // No natural healing or regeneration.
         shielded,        // Blocks weapon blows, unless winding up, unaware, helpless or flanked.
         reflects,        // Turns spells back on their caster.
         lurks,           // Unseen in water, cover or darkness until adjacent; waits there for prey.
         surrounds,       // Avoids corridors while it has packmates; +3 accuracy on a flanked target.
         erratic,         // Every third step goes sideways.
         guards,          // Stays within five steps of where it began.
         ponderous,       // Announces every blow.
         cramped,         // -6 accuracy against an adjacent target, as with a bow.
         quiet,           // Its blows make no noise.
         timid,           // Never attacks with a weapon.
         unerring,        // Its blows are never missed or blocked.
         piercing,        // Its blows ignore armour.
         boss)            // Never falls, flees, changes side or ends its battle; helplessness lasts one turn.

using Traits = EnumSet<Trait>;

// What a kind of monster, a class, a status, a talent or an item gives to whoever bears it.
struct Passive {
    static constexpr bool inlined = true;
    Stats stats;
    Traits traits;
    std::vector<ElementId> immune;
    std::vector<ElementId> resists;  // Half damage.
    std::vector<ElementId> weak;     // Half as much again.
    std::vector<StatusId> prevents;
    std::vector<AbilityId> abilities;  // A monster prefers the earlier.
    std::vector<Trigger> triggers;
    std::vector<ElementId> boosts;    // It deals half as much again with these.
    std::optional<ElementId> imbues;  // These two take the place of its weapon's own.
    std::optional<AttackPattern> blow_pattern;
    ARK_FIELDS(Passive, stats, traits, immune, resists, weak, prevents, abilities, triggers, boosts, imbues,
               blow_pattern);
};

}  // namespace ark
