#pragma once

#include "rules/turn_context.hpp"

// Monsters that appear during play.
namespace ark::rules {

bool may_summon(ReadContext context, const effect::Spawn& spawn);
// With no summoner, they take their own side.
void summon(TurnContext& game, const effect::Spawn& spawn, const Actor* summoner, Point near);
// False if the place has no such group, or no cell out of sight to put it on.
bool send_patrol(TurnContext& game, int most_threat, const Actor& quarry);
void split(TurnContext& game, Actor& monster);

ActorId next_actor_id(State& state);

}  // namespace ark::rules
