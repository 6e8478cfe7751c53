#pragma once

#include "rules/engine/game.hpp"

// How monsters wake, notice, give up and lose heart.
namespace ark::rules {

enum class Rouses : std::uint8_t { wanderers, sleepers_too };

void wake_sleepers_near(Game& game, const Actor& hero);
// It has been attacked or hurt.
void provoke(Game& game, Actor& actor, const Actor* by);
void make_noise(Game& game, Point origin, int carries, Rouses rouses);
void lull(Game& game, Actor& monster, bool to_sleep);
void interrupt(Game& game, Actor& monster);
void convert(Game& game, Actor& monster, Side side);

// Before it acts, with the enemy that it sees. False if noticing took its action.
bool update_mood(Game& game, Actor& monster, const Actor* enemy);
bool notices(Scene scene, const Actor& wanderer, const Actor& enemy);
bool wants_to_flee(Scene scene, const Actor& monster);

}  // namespace ark::rules
