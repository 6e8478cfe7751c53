#pragma once

#include "rules/turn_context.hpp"

// Monsters that appear during play.
namespace ark::rules {

// The rules hold references to actors while effects run, so a birth must never move the others:
// room is made before each command, and no more than that many are born in one.
inline constexpr int most_births = 64;
inline void make_room_for_births(Place& place) {
    if (place.actors.capacity() < place.actors.size() + most_births)
        place.actors.reserve(place.actors.size() * 5 / 4 + most_births);
}

bool may_summon(ReadContext context, const effect::Spawn& spawn);
// With no summoner, they take their own side.
void summon(TurnContext& game, const effect::Spawn& spawn, const Actor* summoner, Point near);
void split(TurnContext& game, Actor& monster);

ActorId next_actor_id(State& state);

}  // namespace ark::rules
