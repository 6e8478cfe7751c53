#pragma once

#include "rules/command.hpp"
#include "rules/effects/kinds.hpp"

// The harm that scripts do. What a call may take from heroes at once is read off its text: the forecast shows that,
// and creatures/loss_limit.hpp lets no more through. Anything greater must be announced.
namespace ark::programs {
struct FunctionAddress;
}

namespace ark::rules {

bool may_do_harm(const Content& content, const effect::Call& call);
int most_harm_of_call(ReadContext context, programs::FunctionAddress address, const CallParties& parties);
void forecast_call(const effect::Call& call, const Prediction& on);
// From the calls that wake within so many turns, and from those that wait for this hero's answer.
int risk_from_sleeping_calls(ReadContext context, const Actor& hero, int turns);
int risk_from_prompts(ReadContext context, const Actor& hero);
// From the hooks on each turn of those in sight who are no enemies, and so are in no other forecast.
int risk_from_bystanders(ReadContext context, const Actor& hero, int turns);
// From the hooks on steps, verbs and words said.
int risk_from_hooks(ReadContext context, const Actor& hero, const Action& action);

inline constexpr std::size_t most_announced_cells = 2048;
// It lands once every hero has had that many turns. False if the place would have too many such cells.
bool announce_blow(TurnContext& game, timer::Blow blow, const std::vector<Point>& cells, int turns);
void land_blow(TurnContext& game, const timer::Blow& blow);

inline Effects effects_of(const timer::Blow& blow) {
    return {{effect::Damage{{blow.amount, blow.amount}, blow.element}}};
}
template <class AnyActor>
SourceOf<AnyActor> blow_source(const timer::Blow& blow) {
    return {.centre = blow.at, .cause = blow.cause, .announced = true};
}

}  // namespace ark::rules
