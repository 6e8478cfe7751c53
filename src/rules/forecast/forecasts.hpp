#pragma once

#include <memory>

#include "rules/command.hpp"
#include "rules/read_context.hpp"
#include "rules/view/belief.hpp"
#include "rules/view/forecast.hpp"

// The forecast of each thing that can go off.
namespace ark::rules {

class Forecaster;

// Most forecasts are read only for what happens to creatures, and can leave Forecast::cells and `harmed` empty.
enum class ForecastCells : std::uint8_t { listed, unlisted };

// What an action is to be forecast in, if it reaches beyond the cells beside the hero, which are always in sight.
std::unique_ptr<Belief> belief_for(ReadContext context, const Actor& hero, const Action& action);

// As far as the hero knows. Its target, if it has one, must be on the map.
Forecast forecast_action(ReadContext context, const Actor& hero, const Action& action);
void forecast_action(Forecaster& forecaster, const Actor& hero, const Action& action);

// If the monster used it now, with no cap on its harm to heroes.
Forecast forecast_ability(ReadContext context, const Actor& monster, const AbilityDef& def, Point target);
// The same if it reached the hero's cell, however far off that is, and as far as the hero knows.
Forecast forecast_ability_on(ReadContext context, const Actor& monster, const AbilityDef& def, const Actor& hero);

// Where a hero is supposed to stand when something lands.
struct Stance {
    const Actor& hero;
    Point at;
    int turns = 1;  // Until then. A protection that runs out sooner does not count.
};
Forecast forecast_windup(ReadContext context, const Actor& monster, const Windup& windup, Stance stance,
                         ForecastCells cells);
Forecast forecast_blow(ReadContext context, const timer::Blow& blow, Stance stance, ForecastCells cells);
Forecast forecast_fuse(ReadContext context, const timer::Fuse& fuse, Stance stance, ForecastCells cells);

}  // namespace ark::rules
