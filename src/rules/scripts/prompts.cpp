#include "rules/scripts/prompts.hpp"

#include "rules/scripts/harm.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/view/view.hpp"

// No pack can hold a script yet, so nothing is ever asked and no hook is ever found.
namespace ark::rules {

const Prompt* prompt_for(const State& /*state*/, ActorId /*hero*/) { return nullptr; }
std::optional<Refusal> objection_to_answer(const Prompt* /*prompt*/, const Action& /*answer*/) {
    return Refusal::not_asked;
}
void answer_prompt(TurnContext& /*game*/, const Actor& /*hero*/, const Action& /*answer*/) {}
std::vector<const Hook*> hooks_here(ReadContext /*context*/, HookKind /*kind*/) { return {}; }
bool knows_verb(ReadContext /*context*/, std::string_view /*verb*/) { return false; }
void run_verb_hooks(TurnContext& /*game*/, const Actor& /*hero*/, const action::Verb& /*verb*/) {}
void run_say_hooks(TurnContext& /*game*/, const Actor& /*hero*/, const std::string& /*words*/) {}
void call_from_effect(const effect::Call& /*call*/, const Application& /*on*/) {}
void forecast_call(const effect::Call& /*call*/, const Prediction& /*on*/) {}
void land_blow(TurnContext& /*game*/, const timer::Blow& /*blow*/) {}
int price_by_scripts(ReadContext /*context*/, const Actor& /*buyer*/, ItemId /*item*/, int price) { return price; }

}  // namespace ark::rules

namespace ark {

const Prompt* View::prompt() const { return rules::prompt_for(*state_, hero_); }
std::vector<std::span<const std::string>> View::verbs() const { return {}; }
bool View::is_listened_to() const { return false; }
std::vector<SeenVariable> View::script_variables() const { return {}; }

}  // namespace ark
