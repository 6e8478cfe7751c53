#include "bots/adventure_explorer.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/lists.hpp"

namespace ark::bots {
namespace {

constexpr int most_answers_a_visit = 40;

std::optional<Action> step_towards_cell(const View& view, Point cell) {
    const std::vector<Point> way = autoplay::path_to(view, cell);
    if (way.empty() || view.check(autoplay::step_to(view, way.back())).cost == 0) return std::nullopt;
    return autoplay::step_to(view, way.back());
}

}  // namespace

void AdventureExplorer::observe(const View& view) {
    if (std::exchange(place_, view.place()) != view.place()) {
        noted_ = untried_ = barred_ = {};
        tried_.clear();
        answers_ = 0;
        ++exits_used_[{place_, view.at()}];
    }
    const auto note = [&](Point cell) {
        if (add_once(noted_, cell)) untried_.insert(untried_.begin(), cell);
    };
    for (const SeenSpot& spot : view.spots())
        if (!view.content()[spot.spot].triggers.empty()) note(spot.at);
    for (const SeenActor& other : view.actors())
        if (other.side == Side::neutral) note(other.at);
}

std::optional<Action> AdventureExplorer::answer(const View& view) {
    const auto dialogue = view.dialogue();
    if (!dialogue) return std::nullopt;
    if (dialogue->answers.empty() || ++answers_ > most_answers_a_visit) return action::Farewell{};
    return action::Answer{dice_.between(1, count_of(dialogue->answers))};
}

std::optional<Action> AdventureExplorer::try_something(const View& view, Point cell) {
    std::vector<Action> ideas{action::Inspect{}, action::Inspect{cell}, action::Talk{cell}, action::Operate{cell}};
    for (const SeenPackItem& held : view.pack())
        if (!view.aim_of(action::Use{held.letter})) ideas.emplace_back(action::Use{held.letter, cell});
    for (const Action& idea : ideas)
        if (view.check(idea).accepted() && add_once(tried_, idea)) return idea;
    return std::nullopt;
}

std::optional<Action> AdventureExplorer::leave(const View& view) {
    std::vector<Point> exits = view.exits();
    std::ranges::sort(exits, {}, [&](Point cell) { return std::pair{exits_used_[{place_, cell}], cell}; });
    for (const Point exit : exits) {
        if (contains(barred_, exit)) continue;
        if (const auto step = step_towards_cell(view, exit)) return step;
        if (exit == view.at() && view.check(action::Descend{}).accepted()) {
            ++exits_used_[{place_, exit}];
            return action::Descend{};
        }
        barred_.push_back(exit);
    }
    barred_.clear();
    return std::nullopt;
}

std::optional<Action> AdventureExplorer::next(const View& view) {
    for (; !untried_.empty(); untried_.pop_back(), tried_.clear()) {
        const Point cell = untried_.back();
        if (const auto action =
                distance(view.at(), cell) > 1 ? step_towards_cell(view, cell) : try_something(view, cell))
            return action;
    }
    return leave(view);
}

}  // namespace ark::bots
