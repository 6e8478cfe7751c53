#include "bots/prompt_answers.hpp"

namespace ark::bots {
namespace {

// Answers take no time, so a script that asks in a loop would hold a bot for ever.
constexpr int most_choices_in_a_turn = 20;
constexpr int most_answers_in_a_turn = 60;
constexpr std::size_t most_remembered_choices = 1000;

}  // namespace

std::optional<Action> PromptAnswers::next(const View& view, bool tries_choices) {
    const Prompt* prompt = view.prompt();
    if (prompt == nullptr) return std::nullopt;
    if (std::exchange(turn_, view.turn()) != view.turn()) answers_in_turn_ = 0;
    if (++answers_in_turn_ > most_answers_in_a_turn) return action::Wait{};
    if (prompt->kind == PromptKind::pause) return action::Answer{1};
    if (!tries_choices || prompt->kind != PromptKind::choice || prompt->choices.empty() ||
        answers_in_turn_ > most_choices_in_a_turn || times_chosen_.size() > most_remembered_choices)
        return action::Farewell{};
    const auto times_chosen = [&](const PromptChoice& choice) -> int& {
        return times_chosen_[{prompt->question.text, choice.label.text}];
    };
    const auto rarest = std::ranges::min_element(prompt->choices, {}, times_chosen);
    ++times_chosen(*rarest);
    return action::Answer{static_cast<int>(rarest - prompt->choices.begin()) + 1};
}

}  // namespace ark::bots
