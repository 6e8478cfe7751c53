#pragma once

#include "rules/engine/game.hpp"

namespace ark::rules {

// Where two kinds meet, they cancel volume for volume.
void add_cloud(Game& game, Point cell, CloudId cloud, int volume);
void clear_cloud(Game& game, Point cell);

// One world turn: clouds act on whoever is in them, spread and thin.
void drift_clouds(Game& game);

}  // namespace ark::rules
