#include "ui/play/possible.hpp"

#include "autoplay/pathfinding.hpp"
#include "autoplay/wounds.hpp"
#include "base/lists.hpp"
#include "text/commands/request.hpp"

namespace ark::ui {

bool can_begin(const View& view, const Action& action) {
    constexpr EnumSet<Refusal> mended_by_aiming{Refusal::needs_target, Refusal::no_target, Refusal::out_of_sight,
                                                Refusal::out_of_range};
    const std::optional<Refusal> refusal = view.check(action).refusal;
    return !refusal || mended_by_aiming.has(*refusal);
}

bool is_left_in_peace(const View& view) {
    const auto is_awake_foe = [](const SeenActor& actor) { return actor.is_foe() && actor.mood != Mood::asleep; };
    return !view.battle() && view.threats().empty() && autoplay::is_harmless(view, view.at()) &&
           !autoplay::is_wasting_away(view) && std::ranges::none_of(view.actors(), is_awake_foe);
}

bool can_walk_to(const View& view, Point cell) {
    if (cell == view.at()) return true;
    const std::vector<Point> way = autoplay::route(view, cell);
    return way.empty() ? !autoplay::step_into_dark(view, cell).empty() : way.back() == cell;
}

bool takes_a_step(autoplay::AutoAction auto_action, const View& view) {
    return std::holds_alternative<Action>(auto_action.next(view, {}));
}

std::vector<std::string> legal_on_map(const View& view, bool auto_pickup, const autoplay::Next& blow) {
    const std::vector<Action> actions = view.legal();
    std::vector<std::string> lines;
    constexpr std::size_t most_chores = 6;
    lines.reserve(actions.size() + most_chores);
    for (const Action& action : actions) lines.push_back(canonical_line(view.content(), action));
    if (takes_a_step(autoplay::AutoAction::explore(view, auto_pickup), view)) lines.emplace_back("explore");
    if (takes_a_step(autoplay::AutoAction::rest(view), view)) lines.emplace_back("rest");
    if (const auto* action = std::get_if<Action>(&blow); action != nullptr && view.check(*action).accepted())
        lines.emplace_back("fight");
    lines.insert(lines.end(), {"look", "inventory", "help"});
    return lines;
}

}  // namespace ark::ui
