#include "autoplay/auto_action.hpp"

#include "autoplay/pathfinding.hpp"
#include "autoplay/wounds.hpp"
#include "base/lists.hpp"

namespace ark::autoplay {
namespace {

bool is_pressing(const View& view, const SeenActor& foe) {
    if (foe.mood != Mood::chase) return false;
    return distance(view.at(), foe.at) == 1 || view.intent(foe.id).kind != IntentKind::hold;
}

std::optional<Stop> stop_for(const View& view, const Event& event) {
    if (!event.seen_by.has(view.hero_id())) return std::nullopt;
    const auto when = [](bool happened, Stop stop) { return happened ? std::optional{stop} : std::nullopt; };
    const auto is_me = [&](const Who& who) { return who.id == view.hero_id(); };
    return std::visit(
        Overloaded{[&](const event::Attacked& blow) { return when(is_me(blow.target), Stop::hurt); },
                   [&](const event::Hurt& hurt) {
                       if (!std::holds_alternative<StatusId>(hurt.cause)) return when(is_me(hurt.who), Stop::hurt);
                       return when(is_me(hurt.who) && is_wasting_away(view), Stop::ailing);
                   },
                   [&](const event::StatusGained& gain) {
                       const StatusDef& def = view.content()[gain.status];
                       return when(is_me(gain.who) && def.harmful && !def.passive.traits.empty(), Stop::afflicted);
                   },
                   [&](const event::Moved& move) { return when(is_me(move.who), Stop::moved); },
                   [&](const event::Announced&) { return when(true, Stop::threatened); },
                   [&](const event::ItemHandled& handled) {
                       const bool is_gear =
                           slots_for(handled.item.category) > 0 || handled.item.category == Category::wand;
                       return when(handled.handling == ItemAction::picked_up && is_gear, Stop::found_gear);
                   },
                   [&](const event::Noted& note) {
                       if (note.notice == Notice::time_short || note.notice == Notice::time_up)
                           return when(true, Stop::time_short);
                       return when(note.notice != Notice::noise, Stop::something_happened);
                   },
                   [&](const event::Said&) { return when(true, Stop::something_happened); },
                   [&](const event::Arrived&) { return when(true, Stop::new_place); },
                   [&](const auto&) { return std::optional<Stop>{}; }},
        event.what);
}

// The hero stands on ground that a fire next to it may spread to.
bool may_catch_fire(const View& view) {
    const Content& content = view.content();
    const Point at = view.at();
    const TerrainDef& ground = content[view.remembered()[at]];

    return std::ranges::any_of(steps, [&](Point step) {
        if (!view.size().contains(at + step) || !view.sees(at + step)) return false;
        const auto& radiance = content[view.remembered()[at + step]].radiates;
        const Reaction* reaction = radiance ? find_by(ground.reactions, &Reaction::to, radiance->element) : nullptr;
        return reaction != nullptr && reaction->becomes && content[*reaction->becomes].is.has(Ground::hazard);
    });
}

bool can_unlock_a_door(const View& view) {
    const std::vector<SeenPackItem> pack = view.pack();
    bool found = false;
    (view.known() - view.walkable()).for_each([&](Point cell) {
        const std::optional<ItemId> key = view.content()[view.remembered()[cell]].needs;
        found = found ||
                (key && std::ranges::any_of(pack, [&](const SeenPackItem& held) { return held.item.kind() == key; }));
    });
    return found;
}

bool has_find(const View& view, Point cell) {
    return std::ranges::any_of(view.items_at(cell),
                               [&](const SeenFloorItem& lying) { return view.is_worth_taking(lying); });
}

Next linger(const View& view) {
    return view.hazard_underfoot() || may_catch_fire(view) ? Next{Stop::exposed} : Next{action::Wait{}};
}

BitGrid cells_of(const View& view, const std::vector<Point>& points) {
    BitGrid cells{view.size()};
    for (const Point cell : points) cells.set(cell);
    return cells;
}

// Where a boss is most likely found, while it keeps the stairs shut.
std::vector<Point> sealed_exits(const View& view) {
    std::vector<Point> cells;
    view.walkable().for_each([&](Point cell) {
        if (view.content()[view.remembered()[cell]].sealed) cells.push_back(cell);
    });
    return cells;
}

}  // namespace

AutoAction::AutoAction(const View& view, Task task)
    : task_(task),
      exits_known_(count_of(view.exits())),
      knew_wares_(view.knows_wares()),
      people_known_(count_of(view.people())) {}

AutoAction AutoAction::explore(const View& view, bool picks_up) {
    AutoAction auto_action{view, Explore{picks_up}};
    auto_action.known_before_ = view.known();
    return auto_action;
}

AutoAction AutoAction::rest(const View& view) { return {view, Rest{}}; }
AutoAction AutoAction::travel(const View& view, Point goal) { return {view, Travel{goal}}; }
AutoAction AutoAction::travel_to_stairs(const View& view) { return {view, Travel{}}; }
AutoAction AutoAction::run(const View& view, Direction direction) { return {view, RunToward{direction}}; }
AutoAction AutoAction::repeat(const View& view, Action action, int times) { return {view, Repeat{action, times}}; }

Next AutoAction::next(const View& view, std::span<const Event> last_events) {
    if (view.ending()) return Stop::done;
    if (const auto stop = alarm(view, last_events)) return *stop;
    if (steps_ >= most_steps) return Stop::limit;
    Next next = std::visit([&](auto& task) { return this->step(view, task); }, task_);
    if (std::holds_alternative<Action>(next)) ++steps_;
    return next;
}

// Whatever is in sight at the start has been seen by the player, who wants to go all the same. Only
// exploring and resting are refused outright, and only when there is a fight to be had instead.
std::optional<Stop> AutoAction::alarm(const View& view, std::span<const Event> last_events) {
    const bool explores = std::holds_alternative<Explore>(task_);
    const bool is_idle = explores || std::holds_alternative<Rest>(task_);
    for (const SeenActor& other : view.actors()) {
        if (!other.is_foe()) continue;
        // A sleeper on known ground has been seen before, and passed over.
        if (other.mood == Mood::asleep && known_before_[other.at]) continue;
        const bool is_new = add_once(noticed_, other.id);
        const bool stops = steps_ > 0 ? is_new || is_pressing(view, other)
                                      : is_idle && is_pressing(view, other) && close_in(view, other);
        if (stops) return Stop::foe_in_sight;
    }
    if (steps_ == 0) return is_idle && is_wasting_away(view) ? std::optional{Stop::ailing} : std::nullopt;
    for (const Event& event : last_events)
        if (const auto stop = stop_for(view, event)) return stop;
    if (view.dialogue()) return Stop::spoken_to;
    if (!view.threats().empty()) return Stop::threatened;
    const bool runs = std::holds_alternative<RunToward>(task_);
    if (runs && count_of(view.exits()) > exits_known_) return Stop::found_stairs;
    if ((runs || explores) && !knew_wares_ && view.knows_wares()) return Stop::found_wares;
    if ((runs || explores) && count_of(view.people()) > people_known_) return Stop::found_someone;
    return std::nullopt;
}

// The next step of the way already planned; none if it must be planned anew.
std::optional<Next> AutoAction::follow_path(const View& view) {
    if (!path_.empty() && path_.back() == view.at()) path_.pop_back();
    if (path_.empty() || distance(view.at(), path_.back()) != 1) return std::nullopt;
    const Point cell = path_.back();
    const auto occupant = view.actor_at(cell);
    if ((occupant && occupant->side != Side::ally) || view.hazard_of(step_to(view, cell))) return std::nullopt;
    if (!view.is_safe(cell) && view.is_safe(view.at())) return std::nullopt;
    const Verdict verdict = view.check(step_to(view, cell));
    if (verdict.refusal == Refusal::rooted) return Action{action::Wait{}};
    return verdict.accepted() ? std::optional<Next>{step_to(view, cell)} : std::nullopt;
}

Next AutoAction::walk(const View& view, std::vector<Point> way) {
    path_ = std::move(way);
    if (const auto next = follow_path(view)) return *next;
    const auto blocker = path_.empty() ? std::nullopt : view.actor_at(path_.back());
    return blocker && blocker->is_foe() ? Stop::foe_in_sight : Stop::no_path;
}

Next AutoAction::step(const View& view, const Explore& task) {
    if (view.hazard_underfoot()) {
        std::vector<Point> way_out = path_to(view, view.safe());
        return way_out.empty() ? Stop::exposed : walk(view, std::move(way_out));
    }
    if (task.picks_up && wants_pickup(view)) return action::Pickup{};
    if (!path_.empty() &&
        (borders_unknown(view, path_.front()) || (task.picks_up && has_find(view, path_.front())) || is_homing_))
        if (const auto next = follow_path(view)) return *next;

    std::vector<Point> finds;
    if (task.picks_up)
        for (const SeenFloorItem& lying : view.items())
            if (view.is_worth_taking(lying)) finds.push_back(lying.at);
    // What lies in reach comes before what is unknown, or the hero would walk past it and back.
    std::vector<Point> way = finds.empty() ? finds : path_to(view, cells_of(view, finds));
    if (way.empty()) way = path_to(view, frontier(view));
    if (way.empty() && view.is_safe(view.at()) &&
        (will_clear(view, frontier(view)) || will_clear(view, cells_of(view, view.exits()))))
        return linger(view);
    is_homing_ = way.empty();
    if (is_homing_ && !view.content()[view.campaign()].keeps_places) {
        const std::vector<Point> exits = view.exits();
        way = path_to(view, cells_of(view, exits.empty() ? sealed_exits(view) : exits));
    }
    if (way.empty()) return can_unlock_a_door(view) ? Stop::door_remains : Stop::explored;
    return walk(view, std::move(way));
}

Next AutoAction::step(const View& view, const Rest& /*task*/) {
    const SeenHero hero = view.hero();
    const bool is_ailing = std::ranges::any_of(hero.body.statuses, [&](const Affliction& affliction) {
        const StatusDef& def = view.content()[affliction.status];
        return def.harmful && (def.damage > 0 || !def.passive.traits.empty());
    });
    if (hero.body.health == hero.body.stats.health && hero.mana == hero.body.stats.mana && !is_ailing)
        return Stop::rested;
    if (view.turns_left().value_or(1) <= 0) return Stop::time_short;
    // With no such foe in sight, the battle is about to end or to catch up.
    const auto is_aware = [](const SeenActor& other) { return other.is_foe() && other.mood >= Mood::chase; };
    if (view.battle() && std::ranges::any_of(view.actors(), is_aware)) return Stop::in_battle;
    if (hero.body.traits.has(Trait::stops_recovery) && hero.body.statuses.empty()) return Stop::no_recovery;
    return linger(view);
}

Next AutoAction::step(const View& view, const Travel& task) {
    if (const auto next = follow_path(view)) return *next;
    const std::vector<Point> goals = task.goal ? std::vector{*task.goal} : view.exits();
    if (goals.empty()) return Stop::no_stairs_known;
    if (contains(goals, view.at())) return Stop::arrived;
    std::vector<Point> way = task.goal ? path_to(view, *task.goal) : path_to(view, cells_of(view, goals));
    if (way.empty() && task.goal && distance(view.at(), *task.goal) == 1) return Stop::arrived;
    return walk(view, std::move(way));
}

Next AutoAction::step(const View& view, RunToward& task) const {
    const Point at = view.at();
    if (steps_ > 0) {
        if (!view.items_at(at).empty()) return Stop::found_item;
        if (contains(view.exits(), at)) return Stop::found_stairs;
        // Onward are the straight neighbours that the last cell did not have.
        const Point behind = at - step_of(task.direction);
        std::vector<Direction> onward;
        for (const Direction direction : {Direction::north, Direction::south, Direction::east, Direction::west})
            if (view.walkable()[at + direction] && at + direction != behind) onward.push_back(direction);
        const int openings = count_of(onward);
        if (openings == 1) task.direction = onward.front();
        const int before = std::exchange(task.openings, openings);
        if (before > 0 && openings > before) return Stop::junction;
    }
    const Point cell = at + task.direction;
    if (!view.walkable()[cell]) return Stop::wall;
    if (!view.is_safe(cell) || view.actor_at(cell)) return Stop::no_path;
    if (steps_ > 0 && view.content()[view.remembered()[cell]].is.has(Ground::solid)) return Stop::junction;
    return view.check(action::Step{task.direction}).accepted() ? Next{action::Step{task.direction}}
                                                               : Next{Stop::no_path};
}

Next AutoAction::step(const View& view, const Repeat& task) const {
    if (steps_ >= task.times) return Stop::done;
    if (const auto* step = std::get_if<action::Step>(&task.action)) {
        const Point cell = view.at() + step->direction;
        if (view.walkable()[cell] && !view.is_safe(cell) && !view.actor_at(cell)) return Stop::no_path;
    }
    // The first is passed on even if it is refused, so that the player hears why.
    if (steps_ > 0 && !view.check(task.action).accepted())
        return std::holds_alternative<action::Step>(task.action) ? Stop::wall : Stop::done;
    return task.action;
}

Next fight(const View& view) {
    std::vector<SeenActor> foes = view.actors();
    std::erase_if(foes, [](const SeenActor& other) { return !other.is_foe(); });
    if (foes.empty()) return Stop::no_foe;
    std::ranges::sort(foes, {}, [&](const SeenActor& foe) {
        return std::tuple{distance(view.at(), foe.at), foe.mood == Mood::asleep, foe.health, foe.id};
    });
    for (const SeenActor& foe : foes)
        if (const auto action = close_in(view, foe)) return *action;
    // Held or frightened: the fight goes on without a blow.
    if (view.hero().body.traits.has_any({Trait::rooted, Trait::afraid})) return action::Wait{};
    return Stop::out_of_reach;
}

bool wants_pickup(const View& view) { return has_find(view, view.at()); }

std::vector<Point> route(const View& view, Point goal) {
    std::vector<Point> way = path_to(view, goal);
    std::ranges::reverse(way);
    return way;
}

}  // namespace ark::autoplay
