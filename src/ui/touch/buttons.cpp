#include "ui/touch/buttons.hpp"

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/play/controller.hpp"
#include "ui/play/possible.hpp"
#include "ui/screens/map/suggestions.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui {
namespace {

bool knows_spell(const View& view) { return !view.hero().forms.empty() && !view.hero().elements.empty(); }
bool can_rest(const View& view) { return takes_a_step(autoplay::AutoAction::rest(view), view); }
bool can_go_down(const View& view) { return !view.exits().empty() || can_join_vote(view); }

bool can_explore(const Session& session, const View& view) {
    return takes_a_step(autoplay::AutoAction::explore(view, session.preferences.settings().auto_pickup), view);
}

bool can_fight(const Session& session) { return std::holds_alternative<Action>(session.controller->next_blow()); }

// The most wanted first.
std::vector<std::string_view> lines_for_buttons(const Session& session, const View& view) {
    const bool has_foe = std::ranges::any_of(view.actors(), &SeenActor::is_foe);
    const bool is_pressed = !is_left_in_peace(view);
    std::vector<std::string_view> lines;
    const auto add = [&](bool fits, std::string_view line) {
        if (fits) add_once(lines, line);
    };
    add(has_foe && is_pressed && can_fight(session), "fight");
    add(is_pressed && lines.empty(), "wait");
    add(!is_pressed && can_explore(session, view), "explore");
    add(lines.empty() && can_go_down(view) && !has_foe, "descend");
    add(!line_underfoot(view).empty(), line_underfoot(view));
    add(!view.battle() && !view.talent_choices().empty(), "talent");
    add(has_foe && can_fight(session), "fight");
    add(has_foe && knows_spell(view), "cast");
    add(has_foe && !view.skills().empty(), "skill");
    add(!is_pressed && can_rest(view), "rest");
    add(!is_pressed && can_go_down(view), "descend");
    add(!is_pressed && view.hero().enchantments > 0, "enchant");
    add(is_pressed, "wait");
    add(true, "overview");
    add(true, "wait");
    add(true, "examine");
    return lines;
}

}  // namespace

TouchButton button(const Session& session, std::string_view label, Key key, ButtonKind kind) {
    return {text::capitalised(session.word(label)), key, kind};
}

TouchButton button(const Session& session, std::string_view label, std::string line, ButtonKind kind) {
    return {text::capitalised(session.word(label)), input::Line{std::move(line)}, kind};
}

TouchButton back_button(const Session& session) { return button(session, "hint.back", "back", ButtonKind::back); }

TouchButton map_button(const Session& session, std::string_view line, ButtonKind kind) {
    const std::vector<Key> keys = session.preferences.keymap().keys_of(line);
    return {action_label(session, line), keys.empty() ? Input{input::Line{std::string{line}}} : keys.front(), kind};
}

TouchButton more_button(const Session& session) { return button(session, "button.more", "menu", ButtonKind::more); }

TouchButtons map_buttons(const Session& session, const View& view) {
    TouchButtons buttons;
    for (const std::string_view line : lines_for_buttons(session, view)) buttons.push_back(map_button(session, line));
    if (const std::optional<Nearby> nearby = line_underfoot(view).empty() ? thing_nearby(view) : std::nullopt)
        buttons.insert(buttons.begin() + 1, button(session, nearby->hint, nearby->line));
    // The last two never move.
    buttons.resize(most_buttons - 2);
    buttons.front().kind = ButtonKind::main;
    buttons.push_back(map_button(session, "inventory"));
    buttons.push_back(more_button(session));
    return buttons;
}

std::vector<std::string_view> possible_lines(const Session& session, const View& view) {
    std::vector<std::string_view> lines;
    const auto add = [&](bool fits, std::string_view line) {
        if (fits) lines.push_back(line);
    };
    const std::vector<Action> legal = view.legal();
    const auto is_legal = [&]<class Kind>(const Kind&) {
        return std::ranges::any_of(legal, [](const Action& action) { return std::holds_alternative<Kind>(action); });
    };
    add(true, "wait");
    add(can_rest(view), "rest");
    add(can_explore(session, view), "explore");
    add(can_fight(session), "fight");
    add(knows_spell(view), "cast");
    add(!view.skills().empty(), "skill");
    add(!view.talent_choices().empty(), "talent");
    add(view.hero().enchantments > 0, "enchant");
    add(is_legal(action::Pickup{}), "pickup");
    add(is_legal(action::Buy{}), "buy");
    add(!view.people().empty(), "talk");
    add(is_legal(action::Close{}), "close");
    add(can_go_down(view), "descend");
    add(view.is_party() && view.member(view.hero_id()).has_voted, "stay");
    add(view.is_party(), "follow");
    add(true, "travel");
    add(true, "examine");
    return lines;
}

}  // namespace ark::ui
