#pragma once

#include "rules/turn_context.hpp"

// How monsters wake, notice, give up and lose heart.
namespace ark::rules {

enum class Rouses : std::uint8_t { wanderers, sleepers_too };

void wake_sleepers_near(TurnContext& game, const Actor& hero);
// It has been attacked or hurt.
void provoke(TurnContext& game, Actor& actor, const Actor* by);
void make_noise(TurnContext& game, Point origin, int carries, Rouses rouses);
void lull(TurnContext& game, Actor& monster, bool to_sleep);
void interrupt(TurnContext& game, Actor& monster);
void convert(TurnContext& game, Actor& monster, Side side);

// Before it acts, with the enemy that it sees. False if noticing took its action.
bool update_mood(TurnContext& game, Actor& monster, const Actor* enemy);
bool notices(ReadContext context, const Actor& wanderer, const Actor& enemy);
bool wants_to_flee(ReadContext context, const Actor& monster);

}  // namespace ark::rules
