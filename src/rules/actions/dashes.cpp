#include "rules/actions/dashes.hpp"

#include "base/grid/sight.hpp"
#include "rules/ai/monster_paths.hpp"

namespace ark::rules {

const effect::Dash* opening_dash(const AbilityDef& skill) {
    const Effects& effects = skill.power.effects;
    return effects.empty() ? nullptr : std::get_if<effect::Dash>(&effects.front().do_);
}

bool has_room_to_dash(const Belief& belief, const Actor& hero, const effect::Dash& dash, Point goal) {
    const ReadContext believed = belief.context();
    const PlaceIndex& index = believed.index();
    const auto is_free = [&](Point cell) { return can_stand(believed, hero, cell) && !index.occupied[cell]; };
    // A ray begins with one of these two steps, so most goals need none.
    const Point way = goal - hero.at;
    const Point slanted{sign(way.x), sign(way.y)};
    const Point straight{magnitude(way.x) < magnitude(way.y) ? 0 : slanted.x,
                         magnitude(way.y) < magnitude(way.x) ? 0 : slanted.y};
    if (goal != hero.at && is_free(hero.at + slanted) && is_free(hero.at + straight)) return true;
    for (const Point cell : ray(index.transparent, hero.at, goal, distance(hero.at, goal))) {
        if (is_free(cell)) return true;
        if (!dash.leap || !index.open[cell]) break;
    }
    return false;
}

}  // namespace ark::rules
