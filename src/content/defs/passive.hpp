#pragma once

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
    ARK_FIELDS(Stats, health, mana, accuracy, evasion, armour, damage, speed, reach, stealth, sneak, light, night_sight,
               spell_power, spell_cost, throw_power, regeneration);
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
         boss)            // Never falls, flees or changes side; helplessness lasts one turn.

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
    ARK_FIELDS(Passive, stats, traits, immune, resists, weak, prevents, abilities, triggers);
};

}  // namespace ark
