#pragma once

#include "rules/command.hpp"
#include "rules/effects/kinds.hpp"

// The moments at which the rules let scripts act.
namespace ark::rules {

// Those that hold in the current place.
std::vector<const Hook*> hooks_here(ReadContext context, HookKind kind);
// By a step, a verb or words said.
std::vector<const Hook*> hooks_set_off_by(ReadContext context, const Action& action);
bool knows_verb(ReadContext context, std::string_view verb);

void run_start_hooks(TurnContext& game);
void run_step_hooks(TurnContext& game, const Actor& hero);
void run_verb_hooks(TurnContext& game, const Actor& hero, const action::Verb& verb);
void run_say_hooks(TurnContext& game, const Actor& hero, const std::string& words);
void call_from_effect(const effect::Call& call, const Application& on);

// As the generator would give it. None unless a hook draws it.
std::optional<Place> place_by_scripts(TurnContext& game, PlaceId id);

}  // namespace ark::rules
