#include "rules/effects/at_once.hpp"

namespace ark::rules {

Moment::~Moment() {
    if (--game_.open_moments == 0 && game_.held_ending) game_.state.ending.swap(game_.held_ending);
}

void end_run(TurnContext& game, const Ending& ending) {
    if (game.state.ending) return;
    std::optional<Ending>& kept = game.open_moments > 0 ? game.held_ending : game.state.ending;
    if (!kept || (kept->outcome == Outcome::died && ending.outcome == Outcome::won)) kept = ending;
}

}  // namespace ark::rules
