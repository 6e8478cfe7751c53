#include "rules/creatures/resources.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"

namespace ark::rules {

bool add_points(ReadContext context, Actor& actor, ResourceId resource, int amount) {
    const int before = points_of(actor, resource);
    const int points = std::clamp<int>(before + amount, 0, context.content[resource].most);
    if (points == before) return false;
    if (Stock* stock = find_by(actor.resources, &Stock::resource, resource)) stock->count = points;
    else actor.resources.push_back({resource, points});
    if (points == 0 && find_by(body_of(context, actor).resources, &Stock::resource, resource) == nullptr)
        std::erase(actor.resources, Stock{resource, 0});
    return true;
}

void change_resource(TurnContext& game, Actor& actor, ResourceId resource, int amount) {
    if (add_points(game, actor, resource, amount) && game.content[resource].per_point != Stats{})
        refresh_passing_totals(game, actor);
}

}  // namespace ark::rules
