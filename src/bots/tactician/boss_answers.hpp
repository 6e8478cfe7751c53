#pragma once

#include "bots/tactician/situation.hpp"

// The tactician's use of a boss's room.
namespace ark::bots {

// The next step towards taking the boss's guard away. No action if it has none, or no way is known.
ScoredAction best_answer(const Situation& situation);

// On to the post, and its deed there, though the way hides the boss. None once that is done or cannot be.
std::optional<Action> keep_to(const View& view, const Post& post);
// Towards where a boss was last seen.
std::optional<Action> seek_boss(const View& view, bool even_asleep);

}  // namespace ark::bots
