#pragma once

#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// Tells an onlooker, in a room or a replay, what scripts ask one hero and what that hero answers.
namespace ark::ui {

class WatchedPrompt {
public:
    // The command is that hero's. Its answer comes before what it led to.
    text::Messages answer_given(const text::Language& language, const Action& action);
    // After each command. A script's own screen is left to the picture, unless `tells_canvas`.
    text::Messages asked(const text::Language& language, const View& view, bool tells_canvas);

private:
    std::string hero_;
    std::vector<std::string> told_;
    std::vector<std::string> answers_;
    bool tells_answer_ = false;
};

}  // namespace ark::ui
