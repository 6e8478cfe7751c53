#include "ui/scripts/prompt_mirror.hpp"

#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/common/game_menu.hpp"

namespace ark::ui {

std::string prompt_title(const text::Language& language, const View& view, const Prompt& prompt) {
    if (prompt.canvas) return text::printable(text::story(language, view, prompt.canvas->title));
    return text::capitalised(prompt.speaker ? language.name(*prompt.speaker) : language.name(view.place()));
}

std::string prompt_question(const text::Language& language, const View& view, const Prompt& prompt) {
    std::string question = text::story(language, view, prompt.question);
    if (prompt.kind != PromptKind::number) return question;
    return text::join({question, language.say("prompt.range", {{"least", prompt.low}, {"most", prompt.high}})}, " ");
}

PromptMirror::News PromptMirror::update(bool has_canvas) {
    const View view = *session_->view();
    const Prompt* now = view.prompt();
    if (now == nullptr || now->canvas.has_value() != has_canvas || view.ending() ||
        session_->controller->in_auto_action())
        return News::gone;
    if (std::exchange(is_known_, true) && *now == prompt_) return News::none;
    prompt_ = *now;
    wants_line_ = true;
    return News::changed;
}

std::vector<Choice> PromptMirror::choices() const {
    const text::Language& language = session_->language();
    if (is_typed(prompt_.kind))
        return {{.label = language.say(text::key_of("prompt.type", prompt_.kind)),
                 .line = std::string{session_->can.keys ? text::spelling(language, "answer") : action::Reply::tag},
                 .opens_prompt = true}};
    std::vector<Choice> choices;
    for (std::string& label : text::answers_on_offer(language, *session_->view()))
        choices.push_back({std::move(label), "answer " + std::to_string(choices.size() + 1)});
    if (prompt_.kind != PromptKind::input) return choices;
    choices.resize(prompt_.choices.size());
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const std::string& name = prompt_.choices[index].name;
        choices[index].opens_prompt = name == any_click;
        choices[index].line = name == any_click ? name : canonical_line(session_->content(), action::Press{name});
    }
    return choices;
}

// Where most lines are taken for an answer, the game's own are not listed.
std::vector<std::string> PromptMirror::legal() const {
    std::vector<std::string> lines;
    if (prompt_.kind != PromptKind::text && prompt_.kind != PromptKind::input) {
        lines = session_->controller->legal();
    } else if (!session_->controller->seat().bar()) {
        for (const Choice& choice : choices())
            if (!choice.opens_prompt) lines.push_back(choice.line);
        lines.emplace_back(action::Farewell::tag);
    }
    if (!session_->controller->seat().bar()) lines.emplace_back("back");
    add_once(lines, "help");
    return lines;
}

Reply PromptMirror::handle(const text::Request& request) {
    if (said(request, "back") != nullptr) return hand_to_game(*session_, text::request::Act{action::Farewell{}});
    // The same question may come again, and a refused answer is best typed anew.
    if (const auto* act = std::get_if<text::request::Act>(&request))
        wants_line_ = std::holds_alternative<action::Reply>(act->action) && !session_->controller->seat().bar();
    return hand_to_game(*session_, request);
}

std::optional<std::string> PromptMirror::take_line_start() {
    if (!is_typed(prompt_.kind) || session_->controller->awaits_answer() || !std::exchange(wants_line_, false))
        return std::nullopt;
    return choices().front().line + ' ';
}

}  // namespace ark::ui
