#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// Scripts that wait: for a hero's answer, or for a turn to come.
namespace ark::rules {

inline constexpr std::size_t most_prompt_choices = 64;
inline constexpr std::size_t most_captions = 8;
inline constexpr std::size_t most_narration = 32;
bool fits_a_canvas(char32_t code);

inline bool is_prompt_for(const WaitingCall& call, ActorId hero) { return !call.wakes && call.asked == hero; }

// The oldest that waits for this hero, or null.
inline const Prompt* prompt_for(const State& state, ActorId hero) {
    for (const WaitingCall& call : state.scripts.waiting)
        if (is_prompt_for(call, hero)) return &call.prompt;
    return nullptr;
}

inline bool are_fit_words(const std::string& words) { return !words.empty() && words == tidy_words(words); }
std::optional<Refusal> objection_to_answer(const Prompt* prompt, const Action& answer);
// The answer must have been accepted.
void answer_prompt(TurnContext& game, const Actor& hero, const Action& answer);

// For an action that takes time, which leaves the hero's prompts: questions before it, and pauses after it.
void act_despite_prompts(TurnContext& game, const Actor& hero, const std::function<void()>& act);
void drop_prompts_of_the_fallen(State& state);
void wake_sleeping_calls(TurnContext& game);

}  // namespace ark::rules
