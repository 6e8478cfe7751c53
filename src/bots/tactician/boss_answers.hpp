#pragma once

#include "bots/tactician/situation.hpp"

// The tactician's use of a boss's room.
namespace ark::bots {

// The next step towards taking the boss's guard away. No action if it has none, or no way is known.
ScoredAction best_answer(const Situation& situation);

// Towards a boss that is out of sight while its battle lasts, since waiting heals only the boss.
std::optional<Action> seek_boss(const View& view);

}  // namespace ark::bots
