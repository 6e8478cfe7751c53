#include "autoplay/pathfinding.hpp"

#include "base/grid/distance_field.hpp"
#include "base/lists.hpp"

namespace ark::autoplay {
namespace {

// A foe that is a longer walk away than this is across something, and not the fight at hand.
constexpr int longest_pursuit = 16;
constexpr int most_unseen_steps = 6;
// In extra steps. Beyond that, trading places is the better way.
constexpr std::size_t longest_way_round_a_friend = 4;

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

// From inside a hazard, the way out leads through more of it.
void open_cloud_underfoot(const View& view, BitGrid& passable) {
    const auto fumes = view.cloud(view.at());
    view.sight().for_each([&](Point cell) {
        if (fumes && view.cloud(cell) == fumes && view.is_firm(cell)) passable.set(cell);
    });
}

std::vector<Point> path_round_creatures(const View& view, BitGrid passable, const BitGrid& goals) {
    if (!passable[view.at()]) open_cloud_underfoot(view, passable);
    // Nobody can be walked through who is no foe, and will not move.
    for (const Resident& person : view.people()) passable.set(person.at, false);
    std::vector<Point> direct = search(passable, view.at(), goals);
    bool is_blocked = false;
    bool meets_friend = false;
    for (const SeenActor& other : view.actors()) {
        const bool gives_way = other.kind && other.side == Side::ally && !other.traits.has(Trait::rooted);
        if (gives_way || goals[other.at]) continue;
        passable.set(other.at, false);
        if (contains(direct, other.at)) (other.kind ? is_blocked : meets_friend) = true;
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
    if (!is_blocked && !meets_friend) return direct;
    std::vector<Point> detour = search(passable, view.at(), goals);
    return detour.empty() || (!is_blocked && detour.size() > direct.size() + longest_way_round_a_friend) ? direct
                                                                                                         : detour;
}

// It keeps away from the shore of haunted water if it can, or else at least out of the water.
std::vector<Point> path_over(const View& view, const BitGrid& passable, const BitGrid& goals) {
    std::vector<Point> way = path_round_creatures(view, passable, goals);
    if (way.empty() || view.haunts().empty()) return way;
    const BitGrid water = haunted_water(view);
    for (const BitGrid& avoided : {(water.grown() - goals) | water, water}) {
        if (std::ranges::none_of(way, [&](Point cell) { return avoided[cell]; })) break;
        std::vector<Point> detour = path_round_creatures(view, passable - avoided, goals);
        if (!detour.empty()) return detour;
    }
    return way;
}

BitGrid only(const View& view, Point cell) {
    BitGrid cells{view.size()};
    cells.set(cell);
    return cells;
}

}  // namespace

BitGrid haunted_water(const View& view) {
    BitGrid water{view.size()};
    if (view.haunts().empty()) return water;
    view.walkable().for_each(
        [&](Point cell) { water.set(cell, view.content()[view.remembered()[cell]].is.has(Ground::water)); });
    BitGrid haunts{view.size()};
    for (const Haunt& haunt : view.haunts()) haunts.set(haunt.at, water[haunt.at]);
    DistanceField field{water, haunts};
    field.spread_fully();
    return field.reached();
}

bool is_harmless(const View& view, Point cell) { return view.is_safe(cell) || view.passable()[cell]; }

std::vector<Point> path_to(const View& view, const BitGrid& goals) { return path_over(view, view.passable(), goals); }

std::vector<Point> way_out(const View& view) {
    const BitGrid clear = view.passable();
    BitGrid passable = clear;
    const TerrainId underfoot = view.remembered()[view.at()];
    if (view.hazard_underfoot() == Hazard{underfoot})
        view.sight().for_each([&](Point cell) {
            if (view.terrain(cell) == underfoot) passable.set(cell);
        });
    return path_over(view, passable, clear);
}

std::vector<Point> path_in_time(const View& view, const BitGrid& goals) {
    const BitGrid lasting = view.passable();
    std::vector<Point> way = path_over(view, lasting, goals);
    const SeenActor hero = view.hero().body;
    if (!way.empty() || hero.statuses.empty()) return way;
    way = path_over(view, view.passable(0), goals & lasting);
    const BitGrid to_the_end = view.passable(count_of(way) * 100 / hero.stats.speed + 1);
    return std::ranges::all_of(way, [&](Point cell) { return to_the_end[cell]; }) ? way : std::vector<Point>{};
}

std::vector<Point> path_to(const View& view, Point goal) {
    if (!view.size().contains(goal)) return {};
    const auto occupant = view.actor_at(goal);
    const std::span<const Resident> residents = view.residents();
    const bool can_stand_there = view.passable()[goal] && (!occupant || occupant->side == Side::ally) &&
                                 find_by(residents, &Resident::at, goal) == nullptr;
    return path_in_time(view, can_stand_there ? only(view, goal) : only(view, goal).grown());
}

std::vector<Point> step_into_dark(const View& view, Point goal) {
    const BitGrid passable = view.passable();
    if (!view.size().contains(goal) || !passable[goal]) return {};
    BitGrid near = only(view, goal);
    for (int ring = 0; ring < sight_radius; ++ring) near = near.grown();
    const std::vector<Point> way = path_over(view, passable | (near - view.known()), only(view, goal));
    const auto unseen = std::ranges::count_if(way, [&](Point cell) { return !view.known()[cell]; });
    // More would be a guess at a corridor.
    if (way.empty() || unseen > most_unseen_steps || !passable[way.back()]) return {};
    return {way.back()};
}

bool will_clear(const View& view, const BitGrid& goals) {
    const BitGrid now = view.passable();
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

bool is_pressing(const View& view, const SeenActor& foe) {
    if (foe.mood != Mood::chase) return false;
    return distance(view.at(), foe.at) == 1 || view.intent(foe.id).kind != IntentKind::hold;
}

std::optional<Action> close_in(const View& view, const SeenActor& foe) {
    const bool is_adjacent = distance(view.at(), foe.at) == 1;
    if (const action::Attack odd{foe.at, weapon_against(view, foe.id)}; odd.with && view.check(odd).accepted())
        return odd;
    Action blow = is_adjacent ? Action{step_to(view, foe.at)} : Action{action::Attack{foe.at}};
    if (view.check(blow).accepted()) return blow;
    return is_adjacent ? std::nullopt : step_closer(view, foe.at);
}

std::optional<Action> step_closer(const View& view, Point foe) {
    const std::vector<Point> way = path_in_time(view, only(view, foe).grown());
    if (way.empty() || count_of(way) > longest_pursuit) return std::nullopt;
    const auto occupant = view.actor_at(way.back());
    // A friend who holds the front is not pulled out of it.
    if (occupant && !occupant->kind) return action::Wait{};
    Action step = step_to(view, way.back());
    if ((occupant && occupant->side == Side::neutral) || !view.check(step).accepted()) return std::nullopt;
    return step;
}

}  // namespace ark::autoplay
