#include "rules/effects/at_once.hpp"

namespace ark::rules {

EndingHold::~EndingHold() {
    if (--game_.ending_holds == 0 && game_.held_ending) game_.state.ending.swap(game_.held_ending);
}

void end_run(TurnContext& game, const Ending& ending) {
    if (game.state.ending) return;
    std::optional<Ending>& kept = game.ending_holds > 0 ? game.held_ending : game.state.ending;
    if (!kept || (kept->outcome == Outcome::died && ending.outcome == Outcome::won)) kept = ending;
}

}  // namespace ark::rules
