#pragma once

#include "rules/turn_context.hpp"

// Asks any effect what its kind defines. The kinds themselves are in kinds/.
namespace ark::rules {

class Forecaster;
struct Figure;

// What an effect happens to: each living creature on its cells, each cell, or the game, however many cells it covers.
enum class EffectScope : std::uint8_t { creature, cell, once };

// What a kind adds to the choice and order of its cells.
struct Spread {
    std::optional<ElementId> conducts{};  // It runs on through terrain that conducts this.
    int shoves = 0;                       // Whoever leads in that direction goes first, and makes room for the rest.
};

// One effect, happening on one cell.
struct Application {
    TurnContext& game;
    const Effect& effect;
    const EffectSource& source;
    Point cell;
    Actor* creature;  // Alive, or null. For what happens once, the hero concerned.
    Point from;       // What a push is away from.

    Hero& hero() const { return game.hero(*creature); }
};

// The same, being forecast.
struct Prediction {
    Forecaster& forecaster;
    const Effect& effect;
    const ForecastSource& source;
    Point cell;
    Figure* creature;
    Point from;
};

EffectScope scope_of(const EffectKind& kind);
Spread spread_of(const EffectKind& kind);
void apply_effect(const Application& on);
void forecast_effect(const Prediction& on);
// Whether a monster would gain nothing by doing this to the subject.
bool is_wasted(ReadContext context, const EffectKind& kind, const Actor& monster, const Actor& subject);

}  // namespace ark::rules
