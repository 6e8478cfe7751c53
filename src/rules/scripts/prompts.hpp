#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// Scripts that wait: for a hero's answer, or for a turn to come.
namespace ark::rules {

// The oldest that waits for this hero, or null.
const Prompt* prompt_for(const State& state, ActorId hero);

inline bool are_fit_words(const std::string& words) { return !words.empty() && words == tidy_words(words); }
std::optional<Refusal> objection_to_answer(const Prompt* prompt, const Action& answer);
// The answer must have been accepted.
void answer_prompt(TurnContext& game, const Actor& hero, const Action& answer);

}  // namespace ark::rules
