#pragma once

#include "rules/engine/game.hpp"
#include "rules/engine/odds.hpp"

// Blows, wounds and deaths.
namespace ark::rules {

// One blow at one creature.
void strike(Game& game, Actor& attacker, Actor& target, const Swing& swing, std::optional<ItemId> with = {});
// A weapon attack on a cell, with the weapon's pattern.
void attack(Game& game, Actor& attacker, Point target, const Swing& swing, std::optional<ItemId> with = {});
// The cells that such an attack covers.
std::vector<Point> pattern_cells(Pattern pattern, Point from, Point target);

// Harm that is no blow. The damage is already softened; returns what was taken.
int harm(Game& game, Actor& target, int damage, const Source& source);
void heal(Game& game, Actor& target, int amount);
void slay(Game& game, Actor& victim, Cause cause, Actor* killer);
// Takes a monster off the map with no death: it fell or faded.
void vanish(Game& game, Actor& monster);

}  // namespace ark::rules
