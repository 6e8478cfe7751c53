#include "rules/engine/paths.hpp"

#include "rules/engine/creatures.hpp"

namespace ark::rules {
namespace {

constexpr std::size_t most_fields = 8;

Traits gait_of(const Actor& monster) {
    Traits gait{Trait::flies, Trait::aquatic, Trait::handless, Trait::heedless};
    gait.bits &= monster.totals.traits.bits;
    return gait;
}

BitGrid passable_for(const PlaceIndex& index, Traits gait) {
    BitGrid cells = gait.has(Trait::aquatic) ? index.water : index.open;
    if (!gait.has_any({Trait::aquatic, Trait::handless})) cells |= index.doors;
    if (!gait.has(Trait::flies)) cells -= index.chasms;
    if (!gait.has_any({Trait::flies, Trait::aquatic, Trait::heedless})) cells -= index.hazards;
    if (!gait.has(Trait::heedless)) cells -= index.fumes;
    return cells;
}

}  // namespace

bool can_stand(Scene scene, const Actor& actor, Point cell) {
    const PlaceIndex& index = scene.index();
    if (!index.open[cell]) return false;
    if (actor.has(Trait::aquatic)) return index.water[cell];
    return actor.has(Trait::flies) || !index.chasms[cell];
}

bool is_harmful(Scene scene, const Actor& actor, Point cell) {
    const PlaceIndex& index = scene.index();
    if (index.fumes[cell] && !is_immune(scene, actor, scene.content[scene.puff_at(cell)->cloud].element)) return true;
    return index.hazards[cell] && !actor.totals.traits.has_any({Trait::flies, Trait::aquatic}) &&
           !is_immune(scene, actor, scene.terrain(cell).element);
}

bool would_enter(Scene scene, const Actor& monster, Point cell) {
    if (!can_stand(scene, monster, cell))
        return scene.index().doors[cell] && !monster.totals.traits.has_any({Trait::handless, Trait::aquatic});
    return monster.has(Trait::heedless) || !is_harmful(scene, monster, cell) || is_harmful(scene, monster, monster.at);
}

std::optional<Point> free_cell_near(Scene scene, const Actor& actor, Point origin, int limit) {
    const PlaceIndex& index = scene.index();
    BitGrid free = (actor.has(Trait::aquatic) ? index.water : index.open - index.hazards) - index.occupied;
    free -= index.chasms;
    return DistanceField{index.open, origin}.spread_to(free, limit);
}

const DistanceField* Paths::towards(Scene scene, const Actor& monster, Point goal) {
    const Traits gait = gait_of(monster);
    auto found = std::find_if(fields_.begin(), fields_.end(),
                              [&](const auto& field) { return field->gait == gait && field->goal == goal; });
    if (found == fields_.end()) {
        if (fields_.size() == most_fields) fields_.pop_back();
        found = fields_.insert(fields_.end(), std::make_unique<Field>(gait, goal, passable_for(scene.index(), gait)));
    }
    DistanceField& field = (*found)->distances;
    if (!field.spread_beside(monster.at)) return nullptr;
    int nearest = field[monster.at];
    for (const Point step : steps) nearest = std::min(nearest, field[monster.at + step]);
    while (field.waves() < nearest + 2 && field.spread()) {
    }
    return &field;
}

}  // namespace ark::rules
