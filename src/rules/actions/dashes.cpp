#include "rules/actions/dashes.hpp"

#include "base/grid/sight.hpp"
#include "rules/ai/monster_paths.hpp"

namespace ark::rules {

const effect::Dash* opening_dash(const AbilityDef& skill) {
    const Effects& effects = skill.power.effects;
    return effects.empty() ? nullptr : std::get_if<effect::Dash>(&effects.front().do_);
}

bool DashRoom::leads_towards(Point goal) {
    if (goal == hero_->at) return false;
    // A ray begins with one of these two steps.
    const Point way = goal - hero_->at;
    const Point slanted{sign(way.x), sign(way.y)};
    const Point straight{magnitude(way.x) < magnitude(way.y) ? 0 : slanted.x,
                         magnitude(way.y) < magnitude(way.x) ? 0 : slanted.y};
    FirstStep first = judge(slanted);
    const FirstStep other = judge(straight);
    if (first == FirstStep::in_doubt || other == FirstStep::in_doubt) return is_believed_to_lead_towards(goal);
    if (first != other) {
        const std::vector<Point> start = ray(context_.index().transparent, hero_->at, goal, 1);
        first = start.empty() ? FirstStep::barred : judge(start.front() - hero_->at);
    }
    return first == FirstStep::free;
}

// A cell beside the hero that is in sight is just what it seems.
DashRoom::FirstStep DashRoom::judge(Point step) {
    const int position = 3 * (step.y + 1) + step.x + 1;
    FirstStep& known = first_steps_[static_cast<std::size_t>(position)];
    if (known != FirstStep::unjudged) return known;
    const Point cell = hero_->at + step;
    const PlaceIndex& index = context_.index();
    if (!context_.hero(*hero_).senses.sight[cell]) known = FirstStep::in_doubt;
    else if (can_stand(context_, *hero_, cell) && !index.occupied[cell]) known = FirstStep::free;
    else known = leaps_ && index.open[cell] ? FirstStep::in_doubt : FirstStep::barred;
    return known;
}

bool DashRoom::is_believed_to_lead_towards(Point goal) {
    const ReadContext believed = (belief_ ? *belief_ : belief_.emplace(context_, *hero_)).context();
    const PlaceIndex& index = believed.index();
    for (const Point cell : ray(index.transparent, hero_->at, goal, distance(hero_->at, goal))) {
        if (can_stand(believed, *hero_, cell) && !index.occupied[cell]) return true;
        if (!leaps_ || !index.open[cell]) break;
    }
    return false;
}

}  // namespace ark::rules
