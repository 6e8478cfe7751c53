#pragma once

#include "rules/creatures/odds.hpp"
#include "rules/turn_context.hpp"

// Blows, wounds and deaths.
namespace ark::rules {

// One blow at one creature.
void strike(TurnContext& game, Actor& attacker, Actor& target, const Swing& swing, std::optional<ItemId> with = {});
// One blow that lands on all of them at once.
void strike_all(TurnContext& game, Actor& attacker, std::vector<Actor*> victims, Point aimed_at, const Swing& swing,
                std::optional<ItemId> with = {});
// A weapon attack on a cell, with the weapon's pattern.
void attack(TurnContext& game, Actor& attacker, Point target, const Swing& swing, std::optional<ItemId> with = {});
// The cells that such an attack covers.
std::vector<Point> pattern_cells(AttackPattern pattern, Point from, Point target);

// Harm that is no blow. The damage is already softened; returns what was taken.
int harm(TurnContext& game, Actor& target, int damage, const EffectSource& source);
void heal(TurnContext& game, Actor& target, int amount, bool is_clean = false);
void slay(TurnContext& game, Actor& victim, Cause cause, Actor* killer);
// Takes a monster off the map with no death: it fell or faded.
void vanish(TurnContext& game, Actor& monster);

}  // namespace ark::rules
