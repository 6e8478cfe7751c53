#pragma once

#include "rules/engine/game.hpp"

// What a monster chooses to do. Choosing draws no dice, so the intent on screen is the real one.
namespace ark::rules {

struct Decision {
    Plot plot = Plot::hold;
    std::optional<AbilityId> ability;
    Point target;
    std::optional<Direction> step;
};

// The nearest that it sees; heroes win ties.
const Actor* enemy_in_sight(Scene scene, const Actor& monster);
Decision decide(Scene scene, const Actor& monster, const Actor* enemy);

std::optional<Decision> choose_ability(Scene scene, const Actor& monster, const Actor& enemy);

std::optional<Direction> step_towards_goal(Scene scene, const Actor& monster, Point goal);
std::optional<Direction> step_away_from(Scene scene, const Actor& monster, Point threat);
bool can_step_to(Scene scene, const Actor& monster, Point cell);

// Plays the monster's next action, and sets when it is due again.
void take_turn(Game& game, Actor& monster);

}  // namespace ark::rules
