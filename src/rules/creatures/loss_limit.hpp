#pragma once

#include "rules/creatures/odds.hpp"
#include "rules/turn_context.hpp"

// Holds what a hero loses between two actions to Hero::loss_left. Nothing else may read that, since
// play_without_forecast must hear of every loss that it changes.
namespace ark::rules {

// The part of that loss which the hero can still suffer.
inline int allowed_loss(TurnContext& game, const Actor& hero, int loss) {
    // What a script does unannounced is held to its forecast, and never kills: see scripts/harm.hpp.
    if (game.script_harm_left) loss = std::min({loss, *game.script_harm_left, std::max(0, hero.health - 1)});
    const int left = game.hero(hero).loss_left.value_or(unannounced_limit(hero));
    game.has_limited_a_loss = game.has_limited_a_loss || loss > left;
    return std::min(loss, left);
}

inline bool may_lose(TurnContext& game, const Actor& hero, int loss) { return allowed_loss(game, hero, loss) == loss; }

// The hero's totals must still be those from before the loss.
inline void count_loss(TurnContext& game, const Actor& hero, int loss) {
    std::optional<int>& left = game.hero(hero).loss_left;
    left = std::max(0, left.value_or(unannounced_limit(hero)) - loss);
    if (game.script_harm_left) game.script_harm_left = std::max(0, *game.script_harm_left - loss);
}

}  // namespace ark::rules
