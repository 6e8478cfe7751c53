#pragma once

#include "rules/turn_context.hpp"

// How a party decides to leave a place.
namespace ark::rules {

// A lone hero goes at once. In a party it is a vote, in place of that hero's last.
void make_for(TurnContext& game, const Actor& hero, const Destination& destination);
// False if the hero has none.
bool withdraw_vote(State& state, ActorId hero);
// The first vote for the exit that has most; with a number, that hero's. Null if there is none.
const Vote* vote_to_follow(const State& state, std::optional<int> hero_number);
// How many more must vote for there to be more than half of those present.
int votes_missing(const State& state);
// Leaves if enough have voted.
void count_votes(TurnContext& game);

}  // namespace ark::rules
