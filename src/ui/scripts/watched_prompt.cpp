#include "ui/scripts/watched_prompt.hpp"

#include "base/lists.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"
#include "ui/scripts/prompt_mirror.hpp"

namespace ark::ui {

text::Messages WatchedPrompt::answer_given(const text::Language& language, const Action& action) {
    std::string words;
    if (const auto* reply = std::get_if<action::Reply>(&action)) words = reply->words;
    if (const auto* press = std::get_if<action::Press>(&action)) words = press->name;
    if (const auto* answer = std::get_if<action::Answer>(&action);
        answer != nullptr && answer->number <= count_of(answers_))
        words = answers_[static_cast<std::size_t>(answer->number - 1)];
    if (!tells_answer_ || words.empty()) return {};
    told_.clear();
    return {
        {language.say("party.talk.answer", {{"name", hero_}, {"text", text::printable(words)}}), text::Tone::story}};
}

text::Messages WatchedPrompt::asked(const text::Language& language, const View& view, bool tells_canvas) {
    const Prompt* prompt = view.prompt();
    if (prompt == nullptr) {
        *this = {};
        return {};
    }
    hero_ = text::shorten(text::printable(view.name_of_hero(view.hero_id())), 20);
    answers_ = text::answers_on_offer(language, view);
    tells_answer_ = prompt->kind != PromptKind::pause && (!prompt->canvas || tells_canvas);

    const std::string title = prompt_title(language, view, *prompt);
    const std::string question = prompt_question(language, view, *prompt);
    std::vector<std::string> lines;
    if (prompt->canvas) lines.push_back(language.say("prompt.watched", {{"name", hero_}, {"title", title}}));
    if (prompt->canvas && tells_canvas) {
        for (std::string& line : text::picture_in_words(language, view, *prompt->canvas))
            lines.push_back(std::move(line));
        for (const ScriptText& caption : prompt->canvas->captions)
            lines.push_back(text::story(language, view, caption));
    }
    if (!question.empty() && (!prompt->canvas || tells_canvas))
        lines.push_back(language.say(prompt->speaker && !prompt->canvas ? "party.talk.spoken" : "party.talk.found",
                                     {{"name", hero_}, {"speaker", title}, {"text", question}}));
    text::Messages news;
    for (const std::string& line : lines)
        if (!contains(told_, line)) news.push_back({line, text::Tone::story});
    told_ = std::move(lines);
    return news;
}

}  // namespace ark::ui
