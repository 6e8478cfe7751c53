#include "rules/ai/monster_paths.hpp"

#include <memory>

#include "rules/creatures/creature_stats.hpp"

namespace ark::rules {
namespace {

void find_passable(const PlaceIndex& index, const Actor& monster, BitGrid& cells) {
    const Traits gait = monster.totals.traits;
    cells = gait.has(Trait::aquatic) ? index.water : index.open;
    if (!gait.has_any({Trait::aquatic, Trait::handless})) cells |= index.doors;
    if (!gait.has(Trait::flies)) cells -= index.chasms;
    if (!gait.has_any({Trait::flies, Trait::aquatic, Trait::heedless})) cells -= index.hazards;
    if (!gait.has(Trait::heedless)) cells -= index.fumes;
}

// The last few fields, for a pack that shares one and for a wanderer that wants its own again next turn. Each is
// found by all that it was made from, so none can be out of date, whichever game it came from.
class RecentFields {
public:
    DistanceField& towards(const PlaceIndex& index, const Actor& monster, Point goal) {
        find_passable(index, monster, wanted_);
        for (Entry& entry : entries_)
            if (entry.goal == goal && entry.field && entry.passable == wanted_) return *entry.field;
        Entry& entry = entries_[next_++ % entries_.size()];
        entry.goal = goal;
        std::swap(entry.passable, wanted_);
        return entry.field.emplace(entry.passable, goal);
    }

private:
    struct Entry {
        Point goal;
        BitGrid passable;
        std::optional<DistanceField> field;
    };

    BitGrid wanted_;
    std::array<Entry, 8> entries_;
    std::size_t next_ = 0;
};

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
    return DistanceField{index.open, origin}.spread_to(free, limit);
}

std::optional<GoalDistances> goal_distances(ReadContext context, const Actor& monster, Point goal) {
    thread_local const auto recent = std::make_unique_for_overwrite<RecentFields>();
    DistanceField& field = recent->towards(context.index(), monster, goal);
    if (!field.spread_beside(monster.at)) return std::nullopt;
    GoalDistances remoteness{field.around(monster.at)};
    remoteness.least = std::ranges::min(remoteness.by_direction);
    const int furthest = remoteness.least + GoalDistances::most_detour;
    if (field.waves() < furthest - 1) {
        while (field.waves() < furthest - 1 && field.spread()) {
        }
        remoteness.by_direction = field.around(monster.at);
    }
    for (int& left : remoteness.by_direction) left = std::min(left, furthest);
    return remoteness;
}

}  // namespace ark::rules
