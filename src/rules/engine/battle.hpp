#pragma once

#include "rules/engine/game.hpp"

// When a battle begins and ends, and what it yields.
namespace ark::rules {

// One has struck at the other. Between a hero and a foe, that is a battle.
void engage(Game& game, const Actor& attacker, const Actor& target);
void yield_spoils(Game& game, Actor& monster, Cause cause, const Actor* killer);

// Notes the monsters that heroes see, and draws the chasers among them into battle.
void meet_monsters(Game& game, bool may_begin_battle);
void end_battle_if_over(Game& game);
void end_battle(Game& game, BattleResult result);

}  // namespace ark::rules
