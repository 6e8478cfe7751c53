#include "rules/ai/monster_paths.hpp"

#include "rules/creatures/creature_stats.hpp"

namespace ark::rules {
namespace {

BitGrid passable_to(ReadContext context, const Actor& monster) {
    const PlaceIndex& index = context.index();
    const Traits traits = monster.totals.traits;
    BitGrid cells = traits.has(Trait::aquatic) ? index.water : index.open;
    if (!traits.has_any({Trait::aquatic, Trait::handless})) cells |= index.doors;
    if (!traits.has(Trait::flies)) cells -= index.chasms;
    if (!traits.has_any({Trait::flies, Trait::aquatic, Trait::heedless})) cells -= index.hazards;
    if (!traits.has(Trait::heedless) && !context.here().clouds.empty()) cells -= index.fumes;
    return cells;
}

}  // namespace

bool can_stand(ReadContext context, const Actor& actor, Point cell) {
    const PlaceIndex& index = context.index();
    if (!index.open[cell]) return false;
    if (actor.has(Trait::aquatic)) return index.water[cell];
    return actor.has(Trait::flies) || !index.chasms[cell];
}

bool is_harmful(ReadContext context, const Actor& actor, Point cell) {
    const PlaceIndex& index = context.index();
    if (index.fumes[cell] && !is_immune(context, actor, context.content[context.cloud_at(cell)->cloud].element))
        return true;
    return index.hazards[cell] && !actor.totals.traits.has_any({Trait::flies, Trait::aquatic}) &&
           !is_immune(context, actor, context.terrain(cell).element);
}

bool would_enter(ReadContext context, const Actor& monster, Point cell) {
    if (!can_stand(context, monster, cell))
        return context.index().doors[cell] && !monster.totals.traits.has_any({Trait::handless, Trait::aquatic});
    return monster.has(Trait::heedless) || !is_harmful(context, monster, cell) ||
           is_harmful(context, monster, monster.at);
}

std::optional<Point> free_cell_near(ReadContext context, const Actor& actor, Point origin, int limit) {
    const PlaceIndex& index = context.index();
    BitGrid free = (actor.has(Trait::aquatic) ? index.water : index.open - index.hazards) - index.occupied;
    free -= index.chasms;
    return DistanceField{index.open, origin, DistanceField::Keeps::reached}.spread_to(free, limit);
}

std::optional<GoalDistances> goal_distances(ReadContext context, const Actor& monster, Point goal) {
    const BitGrid passable = passable_to(context, monster);
    DistanceField field{passable, goal, DistanceField::Keeps::reached};
    if (!field.spread_beside(monster.at)) return std::nullopt;
    GoalDistances distances{.least = field.waves()};
    distances.by_direction.fill(distances.least);
    // Each wave that leaves a neighbour unreached puts it a step further off.
    for (int detour = 0; detour < GoalDistances::most_detour; ++detour) {
        if (detour > 0) field.spread();
        const EnumSet<Direction> reached = field.reached_around(monster.at);
        for (std::size_t i = 0; i < steps.size(); ++i)
            distances.by_direction[i] += reached.has(values_of<Direction>[i]) ? 0 : 1;
    }
    return distances;
}

}  // namespace ark::rules
