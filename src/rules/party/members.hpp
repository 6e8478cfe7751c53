#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// Heroes who join a party and leave it, fall, and get up again.
namespace ark::rules {

// Heroes always know where their friends are.
inline Who known_to_all(const Actor& hero) { return {hero.id, std::nullopt, hero.at, Witnesses::all()}; }

// For a command of which `changes_seat` holds.
std::optional<Refusal> objection_to_seat_change(ReadContext context, const Command& command);
void change_seat(TurnContext& game, const Command& command);

// The hero has just died, and others still stand.
void lay_down(TurnContext& game, Actor& hero);
// The fallen hero on that cell who can be helped up, if any.
const Actor* fallen_hero_at(ReadContext context, Point cell);
void help_up(TurnContext& game, Actor& helper, Point cell);
// On the way to another place.
void bring_back_the_fallen(TurnContext& game);

void hand_over(TurnContext& game, Actor& giver, const action::Pass& pass);

}  // namespace ark::rules
