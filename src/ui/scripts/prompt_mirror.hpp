#pragma once

#include "ui/screen.hpp"

// What the two screens for a prompt have in common: its page, its lines, and when to open the field to type in.
namespace ark::ui {

constexpr bool is_typed(PromptKind kind) { return kind == PromptKind::text || kind == PromptKind::number; }

std::string prompt_title(const text::Language& language, const View& view, const Prompt& prompt);
// With the range of a number. It may be empty.
std::string prompt_question(const text::Language& language, const View& view, const Prompt& prompt);

class PromptMirror {
public:
    explicit PromptMirror(Session& session) : session_(&session) {}

    // The one that the last update found.
    const Prompt& prompt() const { return prompt_; }

    enum class News : std::uint8_t { none, changed, gone };
    // `gone` also if it has gained or lost a canvas, and so needs the other screen.
    News update(bool has_canvas);

    // One for each of the prompt's choices, in order, or the one way to answer a prompt that has none.
    std::vector<Choice> choices() const;
    std::vector<std::string> legal() const;
    Reply handle(const text::Request& request);
    std::optional<std::string> take_line_start();

private:
    Session* session_;
    Prompt prompt_;
    bool is_known_ = false;
    bool wants_line_ = false;
};

}  // namespace ark::ui
