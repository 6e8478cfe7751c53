#pragma once

#include "rules/turn_context.hpp"

// How foes and finds grow with a party.
namespace ark::rules {

// The heroes beyond the first who have not left for good.
int extra_heroes(const State& state);
// Whether each hero gets a copy. Gold goes into one purse, and a key is meant for one door.
bool is_for_each_hero(const Content& content, const FloorItem& lying);
// The heroes who get one.
std::vector<ActorId> sharers_of(const State& state);
// For a place that has just been made, before its totals and indexes are.
void scale_to_party(ReadContext context, Place& place);
// A hero who has just joined gets another hero's map, and a copy of all that still lies there for that hero.
void share_place_with_newcomer(const Content& content, Place& place, ActorId model, ActorId newcomer);

}  // namespace ark::rules
