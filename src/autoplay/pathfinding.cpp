#include "autoplay/pathfinding.hpp"

#include "base/distance_field.hpp"
#include "base/lists.hpp"

namespace ark::autoplay {
namespace {

// A foe that is a longer walk away than this is across something, and not the fight at hand.
constexpr int longest_pursuit = 16;

std::vector<Point> search(const BitGrid& passable, Point from, const BitGrid& goals) {
    DistanceField field{passable, from};
    std::vector<Point> way;
    for (auto cell = field.spread_to(goals); cell && *cell != from;) {
        way.push_back(*cell);
        const auto back = field.downhill(*cell);
        cell = back ? std::optional{*cell + *back} : std::nullopt;
    }
    return way;
}

}  // namespace

std::vector<Point> path_to(const View& view, const BitGrid& goals) {
    BitGrid passable = view.safe();
    // From inside a hazard, the way out leads through more of it.
    if (!passable[view.at()]) {
        const auto fumes = view.cloud(view.at());
        view.sight().for_each([&](Point cell) {
            if (fumes && view.cloud(cell) == fumes && view.is_firm(cell)) passable.set(cell);
        });
    }
    // Nobody can be walked through who is no foe, and will not move.
    for (const Resident& person : view.people()) passable.set(person.at, false);
    std::vector<Point> direct = search(passable, view.at(), goals);
    bool is_blocked = false;
    for (const SeenActor& other : view.actors()) {
        const bool gives_way = other.kind && other.side == Side::ally && !other.traits.has(Trait::rooted);
        if (gives_way || goals[other.at]) continue;
        passable.set(other.at, false);
        is_blocked = is_blocked || contains(direct, other.at);
    }
    for (const Resident& resident : view.residents()) {
        if (goals[resident.at] || resident.side != Side::foe) continue;
        const auto shun = [&](Point cell) {
            if (!passable[cell] || (goals[cell] && cell != resident.at)) return;
            passable.set(cell, false);
            is_blocked = is_blocked || contains(direct, cell);
        };
        shun(resident.at);
        for (const Point step : steps) shun(resident.at + step);
    }
    if (!is_blocked) return direct;
    std::vector<Point> detour = search(passable, view.at(), goals);
    return detour.empty() ? direct : detour;
}

std::vector<Point> path_to(const View& view, Point goal) {
    if (!view.size().contains(goal)) return {};
    BitGrid goals{view.size()};
    goals.set(goal);
    const auto occupant = view.actor_at(goal);
    const std::span<const Resident> residents = view.residents();
    const bool can_stand_there = view.safe()[goal] && (!occupant || occupant->side == Side::ally) &&
                                 find_by(residents, &Resident::at, goal) == nullptr;
    return path_to(view, can_stand_there ? goals : goals.grown());
}

bool will_clear(const View& view, const BitGrid& goals) {
    const BitGrid now = view.safe();
    BitGrid later = now;
    view.sight().for_each([&](Point cell) {
        if (view.is_firm(cell) || view.content()[view.remembered()[cell]].decays) later.set(cell);
    });
    return later != now && !DistanceField{now, view.at()}.spread_to(goals) &&
           DistanceField{later, view.at()}.spread_to(goals);
}

BitGrid frontier(const View& view) { return (~view.known()).grown() & view.walkable(); }

bool borders_unknown(const View& view, Point cell) {
    return std::ranges::any_of(
        steps, [&](Point step) { return view.size().contains(cell + step) && !view.known()[cell + step]; });
}

action::Step step_to(const View& view, Point cell) {
    return {direction_towards(view.at(), cell).value_or(Direction::north)};
}

std::optional<Letter> weapon_against(const View& view, ActorId foe) {
    if (view.susceptibility(foe, view.hero().weapon.element) > 0) return std::nullopt;
    for (const SeenPackItem& held : view.pack()) {
        const std::optional<ItemId> kind = held.item.kind();
        if (!kind) continue;
        const Weapon& weapon = view.content()[*kind].weapon;
        if ((weapon.element || weapon.damage.high > 0) && view.susceptibility(foe, weapon.element) > 0)
            return held.letter;
    }
    return std::nullopt;
}

std::optional<Action> close_in(const View& view, const SeenActor& foe) {
    const bool is_adjacent = distance(view.at(), foe.at) == 1;
    if (const action::Attack odd{foe.at, weapon_against(view, foe.id)}; odd.with && view.check(odd).accepted())
        return odd;
    const Action blow = is_adjacent ? Action{step_to(view, foe.at)} : Action{action::Attack{foe.at}};
    if (view.check(blow).accepted()) return blow;
    const std::vector<Point> way = is_adjacent ? std::vector<Point>{} : path_to(view, foe.at);
    if (way.empty() || count_of(way) > longest_pursuit) return std::nullopt;
    const auto occupant = view.actor_at(way.back());
    const Action step = step_to(view, way.back());
    if ((occupant && occupant->side == Side::neutral) || !view.check(step).accepted()) return std::nullopt;
    return step;
}

}  // namespace ark::autoplay
