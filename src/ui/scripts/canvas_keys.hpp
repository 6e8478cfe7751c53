#pragma once

#include "base/lists.hpp"
#include "ui/input.hpp"
#include "ui/page.hpp"
#include "ui/scripts/canvas_layout.hpp"

// The keys of the choices on a script's screen, and how each choice is listed.
namespace ark::ui {

// It borrows the prompt.
class CanvasKeys {
public:
    // The choices are the prompt's, as a page has them.
    CanvasKeys(const Session& session, const Prompt& prompt, std::vector<Choice> choices);

    const std::vector<Choice>& choices() const { return choices_; }
    std::optional<int> choice_for(Key key) const;
    std::optional<int> choice_named(std::string_view name) const;
    bool has_arrows() const;
    std::vector<Chip> chips() const;

private:
    bool is_button(int choice) const {
        return prompt_->kind == PromptKind::input && choice < count_of(prompt_->choices);
    }
    std::string key_text(int choice) const;

    const Session* session_;
    const Prompt* prompt_;
    std::vector<Choice> choices_;
    std::vector<std::optional<Key>> keys_;
};

}  // namespace ark::ui
