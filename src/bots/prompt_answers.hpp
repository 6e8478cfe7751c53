#pragma once

#include <map>

#include "rules/view/view.hpp"

// How a bot gets past what scripts ask. It cannot read, so it sits through pauses and declines the rest. In an
// adventure it also tries each choice, since the story may need one.
namespace ark::bots {

class PromptAnswers {
public:
    // None if nothing is asked.
    std::optional<Action> next(const View& view, bool tries_choices);

private:
    Turn turn_ = -1;
    int answers_in_turn_ = 0;
    std::map<std::pair<std::string, std::string>, int> times_chosen_;  // By question and answer.
};

}  // namespace ark::bots
