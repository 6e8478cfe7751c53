#pragma once

#include "rules/turn_context.hpp"

// When a battle begins and ends, and what it yields. Each hero has a battle of their own.
namespace ark::rules {

// One has struck at the other. Between a hero and a foe, that is a battle.
void engage(TurnContext& game, const Actor& attacker, const Actor& target);
void drop_loot(TurnContext& game, Actor& monster, Cause cause, const Actor* killer);

// Notes the monsters that heroes see, and draws the chasers among them into battle.
void meet_monsters(TurnContext& game, bool may_begin_battle);
void end_battles_if_over(TurnContext& game);
void end_battle(TurnContext& game, const Actor& hero, BattleResult result);
// For a battle that has begun or been won since the last call. False if no hero has such a trigger.
bool run_battle_triggers(TurnContext& game);

}  // namespace ark::rules
