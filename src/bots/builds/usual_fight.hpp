#pragma once

#include "bots/builds/loadout.hpp"

// The average fight, by which a bot weighs a build. Damage and counts are in hundredths.
namespace ark::bots {

inline constexpr int fight_turns = 10;

// What a build's numbers come to, its triggers and skills aside.
struct Baseline {
    int blow = 0;       // The damage of one blow that lands.
    int hit = 0;        // Its chance.
    int blows = 0;      // How many are swung in a turn.
    int pace = 0;       // The damage that they deal in a turn, all told.
    int toughness = 0;  // The raw harm that it takes to kill the hero.
    int menace = 0;     // The raw harm that one foe does in a turn.
};

Baseline baseline_of(const Profile& profile);

// The chance in percent that the condition holds at some moment of the fight.
int likelihood(const Profile& profile, const Boxed<Condition>& condition);

// How often the moment comes in a fight; `casts` is the spells cast in it.
int frequency(const Profile& profile, const Baseline& baseline, TriggerEvent moment, int casts);

// How many foes an area holds.
int foes_within(Shape shape, int radius);

}  // namespace ark::bots
