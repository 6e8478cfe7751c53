#pragma once

#include "rules/turn_context.hpp"

// What a monster chooses to do. Choosing draws no dice, so the intent on screen is the real one.
namespace ark::rules {

struct Decision {
    IntentKind intent = IntentKind::hold;
    std::optional<AbilityId> ability;
    Point target;
    std::optional<Direction> step;
};

// The nearest that it sees; heroes win ties.
const Actor* enemy_in_sight(ReadContext context, const Actor& monster);
// `teller` hears of a script's failure.
Decision decide(ReadContext context, const Actor& monster, const Actor* enemy, TurnContext* teller = nullptr);

std::optional<Decision> choose_blow(ReadContext context, const Actor& monster, const Actor& enemy);
std::optional<Decision> choose_ability(ReadContext context, const Actor& monster, const Actor& enemy);

std::optional<Direction> step_towards_goal(ReadContext context, const Actor& monster, Point goal);
std::optional<Direction> step_away_from(ReadContext context, const Actor& monster, Point threat);
bool can_step_to(ReadContext context, const Actor& monster, Point cell);

// Plays the monster's next action, and sets when it is due again.
void take_turn(TurnContext& game, Actor& monster);

}  // namespace ark::rules
