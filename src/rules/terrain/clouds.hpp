#pragma once

#include "rules/turn_context.hpp"

// Gas, smoke and steam.
namespace ark::rules {

// Where two kinds meet, they cancel volume for volume.
void add_cloud(TurnContext& game, Point cell, CloudId cloud, int volume);
void clear_cloud(TurnContext& game, Point cell);

// One world turn: clouds act on whoever is in them, spread and thin.
void drift_clouds(TurnContext& game);

}  // namespace ark::rules
