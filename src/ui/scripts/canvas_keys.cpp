#include "ui/scripts/canvas_keys.hpp"

#include "text/commands/script_lines.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/menu.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr auto arrow_buttons = std::to_array<std::string_view>({"up", "down", "left", "right"});

std::optional<Key> key_of_button(std::string_view name) {
    if (contains(arrow_buttons, name) || name == "enter" || name == "space") return key_named(name);
    // The colon opens the line to type in.
    if (name.empty() || name == ":") return std::nullopt;
    const char32_t character = text::take_character(name);
    return name.empty() ? std::optional{Key{character}} : std::nullopt;
}

}  // namespace

CanvasKeys::CanvasKeys(const Session& session, const Prompt& prompt, std::vector<Choice> choices)
    : session_(&session), prompt_(&prompt), choices_(std::move(choices)), keys_(choices_.size()) {
    for (int choice = 0; choice < count_of(keys_); ++choice)
        if (is_button(choice)) keys_[choice] = key_of_button(prompt.choices[choice].name);
    // A digit that a script's board is not offering now must not come to mean something else.
    std::string_view free =
        menu_keys.substr(text::has_numbered_buttons(prompt) || has_arrows() ? menu_keys.find('a') : 0);
    for (int choice = 0; choice < count_of(keys_); ++choice) {
        if (keys_[choice] ||
            (is_button(choice) && (prompt.choices[choice].size.width > 0 || choices_[choice].opens_prompt)))
            continue;
        while (!free.empty() && choice_for({static_cast<char32_t>(free.front())})) free.remove_prefix(1);
        if (!free.empty()) keys_[choice] = Key{static_cast<char32_t>(free.front())};
    }
}

std::optional<int> CanvasKeys::choice_named(std::string_view name) const {
    const PromptChoice* found = name.empty() ? nullptr : find_by(prompt_->choices, &PromptChoice::name, name);
    return found != nullptr ? std::optional{static_cast<int>(found - prompt_->choices.data())} : std::nullopt;
}

bool CanvasKeys::has_arrows() const {
    return std::ranges::any_of(arrow_buttons, [this](std::string_view name) { return choice_named(name).has_value(); });
}

// The player's own keys for walking are arrows too.
std::optional<int> CanvasKeys::choice_for(Key key) const {
    const Keyboard keyboard = session_->preferences.settings().keyboard;
    for (int choice = 0; choice < count_of(keys_); ++choice)
        if (keys_[choice] && latin_key(*keys_[choice], keyboard) == key) return choice;
    const std::optional<Direction> way = session_->preferences.keymap().direction_of(key);
    return way ? choice_named(text::arrow_name(*way)) : std::nullopt;
}

std::string CanvasKeys::key_text(int choice) const {
    if (session_->can.touch) return {};
    if (session_->can.keys) return keys_[choice] ? key_label(*session_, *keys_[choice]) : "";
    if (is_button(choice)) return choices_[choice].opens_prompt ? "click X Y" : prompt_->choices[choice].name;
    return choices_[choice].opens_prompt ? "" : std::to_string(choice + 1) + '.';
}

std::vector<Chip> CanvasKeys::chips() const {
    std::vector<Chip> chips;
    for (int choice = 0; choice < count_of(choices_); ++choice) {
        Chip chip{choice, key_text(choice), choices_[choice].label};
        if (is_button(choice) && chip.label == prompt_->choices[choice].name) {
            const PromptChoice& button = prompt_->choices[choice];
            // The picture or the hints show these.
            if (session_->can.keys &&
                (button.size.width > 0 || contains(arrow_buttons, button.name) || button.name == any_click))
                continue;
            if (!session_->can.keys || (key_of_button(button.name) && !session_->can.touch)) chip.label.clear();
        }
        if (session_->can.touch) chip.label = "[ " + chip.label + " ]";
        else if (!session_->can.keys && is_button(choice)) chip.key = '[' + chip.key + ']';
        chips.push_back(std::move(chip));
    }
    return chips;
}

}  // namespace ark::ui
