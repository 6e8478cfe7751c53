#pragma once

#include "rules/engine/game.hpp"

// Monsters that appear during play.
namespace ark::rules {

bool may_summon(Scene scene, const deed::Spawn& spawn);
// With no summoner, they take their own side.
void summon(Game& game, const deed::Spawn& spawn, const Actor* summoner, Point near);
void split(Game& game, Actor& monster);

ActorId next_actor_id(State& state);

}  // namespace ark::rules
