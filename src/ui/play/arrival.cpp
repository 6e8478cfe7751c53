#include "ui/play/arrival.hpp"

#include "base/lists.hpp"

namespace ark::ui {
namespace {

bool reaches_a_step(const Action& action) {
    return std::visit([](const auto& one) { return requires { one.target; } || requires { one.direction; }; }, action);
}

}  // namespace

Arrival::Arrival(const View& view, const text::request::Travel& travel)
    : travel_(travel), is_done_beside_(travel.goal && reaches_a_step(*travel.then)) {
    const bool is_for_a_creature =
        std::holds_alternative<action::Talk>(*travel.then) || std::holds_alternative<action::Use>(*travel.then);
    if (const auto actor = is_for_a_creature && travel.goal ? view.actor_at(*travel.goal) : std::nullopt)
        creature_ = actor->id;
}

std::optional<Point> Arrival::follow(const View& view) {
    const std::vector<SeenActor> actors = view.actors();
    const SeenActor* actor = creature_ ? find_by(actors, &SeenActor::id, *creature_) : nullptr;
    if (actor == nullptr || actor->at == travel_.goal) return std::nullopt;
    travel_.goal = actor->at;
    return actor->at;
}

bool Arrival::is_in_reach(const View& view) const { return is_done_beside_ && distance(view.at(), *travel_.goal) <= 1; }

std::optional<Action> Arrival::action(const View& view) const {
    if (!is_done_beside_) return travel_.then;
    const Point goal = *travel_.goal;
    if (std::holds_alternative<action::Step>(*travel_.then)) {
        const std::optional<Direction> way = direction_towards(view.at(), goal);
        if (!way || !view.content()[view.remembered()[goal]].opens_to) return std::nullopt;
        return action::Step{*way};
    }
    const Action first = text::aimed_at(*travel_.then, goal);
    return travel_.otherwise && !view.check(first).accepted() ? text::aimed_at(*travel_.otherwise, goal) : first;
}

}  // namespace ark::ui
