#pragma once

#include "rules/turn_context.hpp"

// The points that creatures gather and spend.
namespace ark::rules {

inline int points_of(const Actor& actor, ResourceId resource) {
    const Stock* stock = find_by(actor.resources, &Stock::resource, resource);
    return stock != nullptr ? stock->count.value : 0;
}

inline bool can_spend(const Actor& actor, const std::optional<Stock>& cost) {
    return !cost || points_of(actor, cost->resource) >= cost->count;
}

// False if the points were at their limit already. The actor's totals are left as they were.
bool add_points(ReadContext context, Actor& actor, ResourceId resource, int amount);
void change_resource(TurnContext& game, Actor& actor, ResourceId resource, int amount);

}  // namespace ark::rules
