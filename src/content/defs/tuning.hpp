#pragma once

#include <string>

#include "content/defs/sketch.hpp"

// The settings of the rules that a pack can change.
namespace ark {

// The amounts are what each hero beyond the first adds to the foes, in percent.
struct PartyTuning {
    Amount threat;  // Of a generated level.
    Amount health;
    Amount boss_health;
    Amount might;
    std::string bot_name;
    ARK_FIELDS(PartyTuning, threat, health, boss_health, might, bot_name);
};

// The numbers and defaults behind the rules: the `[tuning]` table.
struct Tuning {
    CampaignId campaign;           // Played unless another is chosen.
    CampaignId scenario_campaign;  // Its one place stands for any scenario.
    std::string hero_name;
    TerrainId floor;
    TerrainId wall;
    std::vector<Legend> legend;  // What drawn maps may use without saying.
    Ranged<1, 999> recovery_interval;
    Ranged<1, 8> wake_distance;
    Ranged<1, 99> battle_memory;  // Turns out of sight that end a battle.
    Ranged<1, 999> chase_memory;  // Turns out of sight that end a chase.
    Ranged<1, 20> hit_faces;      // Faces of the d20 that hit when accuracy equals evasion.
    Ranged<1, 20> least_hit_faces;
    Amount sneak_percent;  // Added to blows on the unaware.
    Amount blow_noise;     // The distance from which a fight draws wanderers.
    Amount slam_damage;
    Percent fall_percent;  // Of full health; a fall never kills a hero.
    Ranged<1, 26> pack_slots;
    Ranged<1, 99> most_enchant;
    PartyTuning party;
    ARK_FIELDS(Tuning, campaign, scenario_campaign, hero_name, floor, wall, legend, recovery_interval, wake_distance,
               battle_memory, chase_memory, hit_faces, least_hit_faces, sneak_percent, blow_noise, slam_damage,
               fall_percent, pack_slots, most_enchant, party);
};

}  // namespace ark
