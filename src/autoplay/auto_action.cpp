#include "autoplay/auto_action.hpp"

#include "autoplay/pathfinding.hpp"
#include "autoplay/wounds.hpp"
#include "base/lists.hpp"

namespace ark::autoplay {
namespace {

// Resting is how one waits out a wound, so it goes on unless that will kill.
std::optional<Stop> stop_for(const View& view, const Event& event, bool rests) {
    if (!event.seen_by.has(view.hero_id())) return std::nullopt;
    const auto when = [](bool happened, Stop stop) { return happened ? std::optional{stop} : std::nullopt; };
    const auto is_me = [&](const Who& who) { return who.id == view.hero_id(); };
    return std::visit(
        Overloaded{
            [&](const event::Attacked& blow) { return when(is_me(blow.target), Stop::hurt); },
            [&](const event::Hurt& hurt) {
                if (!std::holds_alternative<StatusId>(hurt.cause)) return when(is_me(hurt.who), Stop::hurt);
                if (is_me(hurt.who) && is_wasting_away(view)) return when(true, Stop::ailing);
                return when(is_me(hurt.who) && !rests, Stop::hurt);
            },
            [&](const event::StatusGained& gain) {
                const StatusDef& def = view.content()[gain.status];
                return when(is_me(gain.who) && def.harmful && !def.passive.traits.empty(), Stop::afflicted);
            },
            [&](const event::Moved& move) {
                const auto other = move.motion == Motion::swapped ? view.actor_at(move.from) : std::nullopt;
                const bool let_a_friend_by = other && !other->kind;
                return when(is_me(move.who) && !let_a_friend_by, Stop::moved);
            },
            [&](const event::Announced&) { return when(true, Stop::threatened); },
            [&](const event::ItemHandled& handled) {
                const bool is_gear = slots_for(handled.item.category) > 0 || handled.item.category == Category::wand;
                return when(is_me(handled.who) && handled.handling == ItemAction::picked_up && is_gear,
                            Stop::found_gear);
            },
            [&](const event::Noted& note) {
                if (note.notice == Notice::time_short || note.notice == Notice::time_up)
                    return when(true, Stop::time_short);
                return when(note.notice != Notice::noise && note.notice != Notice::scar, Stop::something_happened);
            },
            [&](const event::Said&) { return when(true, Stop::something_happened); },
            [&](const event::ScriptSaid&) { return when(true, Stop::something_happened); },
            [&](const event::ScriptFailed&) { return when(true, Stop::something_happened); },
            [&](const event::PartyChanged& change) {
                return when(change.news == PartyNews::fell, Stop::something_happened);
            },
            [&](const event::Arrived&) { return when(true, Stop::new_place); },
            [&](const auto&) { return std::optional<Stop>{}; }},
        event.what);
}

// Automation does nothing that a player would be asked about.
std::optional<Stop> objection_to(const View& view, const Action& action) {
    const std::optional<Warning> warning = view.warning(action);
    if (!warning) return std::nullopt;
    if (warning->enters_marked_cell) return Stop::threatened;
    if (!std::holds_alternative<action::Step>(action)) return Stop::harmful;
    return view.hero().body.traits.has(Trait::confused) ? Stop::confused : Stop::no_path;
}

bool wades_into_haunt(const View& view, Point cell) {
    if (view.haunts().empty() || !view.content()[view.remembered()[cell]].is.has(Ground::water)) return false;
    const BitGrid water = haunted_water(view);
    return water[cell] && !water[view.at()];
}

std::vector<Point> cells_worth_a_visit(const View& view) {
    std::vector<Point> finds;
    std::vector<Point> harmful;
    for (const SeenFloorItem& lying : view.items()) {
        if (const auto kind = lying.item.kind(); kind && view.harms_on_pickup(*kind)) harmful.push_back(lying.at);
        else if (view.is_worth_taking(lying)) finds.push_back(lying.at);
    }
    if (finds.empty() || (harmful.empty() && view.haunts().empty())) return finds;
    const BitGrid water = haunted_water(view);
    std::erase_if(finds, [&](Point cell) { return water[cell] || contains(harmful, cell); });
    return finds;
}

// A fire next to the cell may spread to it, and would hurt the hero.
bool may_catch_fire(const View& view, Point at) {
    const Content& content = view.content();
    const TerrainDef& ground = content[view.remembered()[at]];

    return std::ranges::any_of(steps, [&](Point step) {
        if (!view.size().contains(at + step) || !view.sees(at + step)) return false;
        const auto& radiance = content[view.remembered()[at + step]].radiates;
        const Reaction* reaction = radiance ? find_by(ground.reactions, &Reaction::to, radiance->element) : nullptr;
        return reaction != nullptr && reaction->becomes && content[*reaction->becomes].is.has(Ground::hazard) &&
               view.susceptibility(view.hero_id(), radiance->element) > 0;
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
    return view.hazard_underfoot() || may_catch_fire(view, view.at()) ? Next{Stop::exposed} : Next{action::Wait{}};
}

// To the nearest cell where the hero can wait for a fire to burn out; empty if that is here.
std::vector<Point> way_to_shelter(const View& view) {
    BitGrid shelter{view.size()};
    (Window::of(view.passable(), view.at()) & view.sight()).for_each([&](Point cell) {
        shelter.set(cell, !may_catch_fire(view, cell));
    });
    return path_to(view, shelter);
}

// Levers, altars and the like, where leaving the level loses them. An adventure has too many to stop for.
std::vector<Point> fixtures_of(const View& view) {
    std::vector<Point> cells;
    if (view.content()[view.campaign()].keeps_places) return cells;
    for (const SeenSpot& spot : view.spots())
        if (!view.content()[spot.spot].triggers.empty()) cells.push_back(spot.at);
    return cells;
}

// Those of one room are one find.
bool has_found_fixture(const View& view, const std::vector<Point>& known) {
    constexpr int same_room = 6;
    return std::ranges::any_of(fixtures_of(view), [&](Point cell) {
        return std::ranges::none_of(known, [&](Point old) { return distance(cell, old) <= same_room; });
    });
}

BitGrid cells_of(const View& view, const std::vector<Point>& points) {
    BitGrid cells{view.size()};
    for (const Point cell : points) cells.set(cell);
    return cells;
}

int friends_ahead(const View& view, const std::vector<Point>& way) {
    const auto is_free_of_heroes = [&](Point cell) {
        const std::optional<SeenActor> occupant = view.actor_at(cell);
        return !occupant || occupant->kind;
    };
    return view.is_party() ? static_cast<int>(std::find_if(way.rbegin(), way.rend(), is_free_of_heroes) - way.rbegin())
                           : 0;
}

// Once a friend has voted, the rest can agree from where they stand, and need not push one another off the stairs.
bool meets_queue(const View& view, const std::vector<Point>& way) {
    if (view.votes().empty()) return false;
    return std::ranges::any_of(view.friends(), [&](const SeenMember& other) {
        return other.stands() && distance(view.at(), other.at) == 1 && contains(way, other.at);
    });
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
    : task_(std::move(task)),
      exits_known_(count_of(view.exits())),
      knew_wares_(view.knows_wares()),
      offers_known_(view.offer_cells().count()),
      fixtures_known_(fixtures_of(view)),
      people_known_(count_of(view.people())) {}

AutoAction AutoAction::explore(const View& view, bool picks_up) {
    AutoAction auto_action{view, Explore{picks_up}};
    auto_action.known_before_ = view.known();
    for (const Resident& resident : view.residents()) auto_action.rooted_before_.push_back(resident.at);
    return auto_action;
}

AutoAction AutoAction::begin(const View& view, const Task& task) {
    const auto* exploring = std::get_if<Explore>(&task);
    return exploring != nullptr ? explore(view, exploring->picks_up) : AutoAction{view, task};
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
    // Exploring lets a blow that bars its way land first.
    if (next == Next{Stop::threatened} && std::holds_alternative<Explore>(task_) && view.risk() == 0)
        next = linger(view);
    const auto* action = std::get_if<Action>(&next);
    if (action == nullptr) return next;
    if (const auto stop = objection_to(view, *action)) return *stop;
    // With no other way, it stops at the edge once.
    const auto* stride = std::get_if<action::Step>(action);
    if (stride != nullptr && steps_ > 0 && wades_into_haunt(view, view.at() + stride->direction))
        return Stop::haunted_water;
    ++steps_;
    return next;
}

// Whatever is in sight at the start has been seen by the player, who wants to go all the same. Only
// exploring and resting are refused outright, and only when there is a fight to be had instead.
std::optional<Stop> AutoAction::alarm(const View& view, std::span<const Event> last_events) {
    const bool rests = std::holds_alternative<Rest>(task_);
    const bool is_idle = rests || std::holds_alternative<Explore>(task_);
    for (const SeenActor& other : view.actors()) {
        if (!other.is_foe()) continue;
        // A sleeper on known ground has been seen before, and passed over.
        if (other.mood == Mood::asleep && known_before_[other.at]) continue;
        const bool is_new = add_once(noticed_, other.id) && !contains(rooted_before_, other.at);
        const bool stops = steps_ > 0 ? is_new || is_pressing(view, other)
                                      : is_idle && is_pressing(view, other) && close_in(view, other);
        if (stops) return Stop::foe_in_sight;
    }
    if (steps_ == 0) return is_idle && is_wasting_away(view) ? std::optional{Stop::ailing} : std::nullopt;
    if (view.prompt() != nullptr) return Stop::asked;
    for (const Event& event : last_events)
        if (const auto stop = stop_for(view, event, rests)) return stop;
    if (view.dialogue()) return Stop::spoken_to;
    if (!view.threats().empty()) return Stop::threatened;
    return discovery(view);
}

std::optional<Stop> AutoAction::discovery(const View& view) const {
    const bool explores = std::holds_alternative<Explore>(task_);
    const bool runs = std::holds_alternative<RunToward>(task_);
    if (runs && count_of(view.exits()) > exits_known_) return Stop::found_stairs;
    if ((runs || explores) && !knew_wares_ && view.knows_wares()) return Stop::found_wares;
    if ((runs || explores) && view.offer_cells().count() > offers_known_) return Stop::found_offer;
    if ((runs || explores) && count_of(view.people()) > people_known_) return Stop::found_someone;
    if (explores && has_found_fixture(view, fixtures_known_)) return Stop::found_fixture;
    return std::nullopt;
}

// The next step of the way already planned; none if it must be planned anew.
std::optional<Next> AutoAction::follow_path(const View& view) {
    if (!path_.empty() && path_.back() == view.at()) path_.pop_back();
    if (path_.empty() || distance(view.at(), path_.back()) != 1) return std::nullopt;
    const Point cell = path_.back();
    const auto occupant = view.actor_at(cell);
    if ((occupant && occupant->side != Side::ally) || view.warning(step_to(view, cell))) return std::nullopt;
    // A friend who is going the same way will have moved on. Trading places at once, neither would get anywhere.
    // It waits a turn for each friend in the row, so that the first of a queue goes first.
    if (std::exchange(queued_at_, view.at()) != view.at()) turns_queued_ = 0;
    if (turns_queued_++ < friends_ahead(view, path_)) return Action{action::Wait{}};
    const Verdict verdict = view.check(step_to(view, cell));
    if (verdict.refusal == Refusal::rooted) return Action{action::Wait{}};
    return verdict.accepted() ? std::optional<Next>{step_to(view, cell)} : std::nullopt;
}

Next AutoAction::walk(const View& view, std::vector<Point> way) {
    path_ = std::move(way);
    if (const auto next = follow_path(view)) return *next;
    const auto blocker = path_.empty() ? std::nullopt : view.actor_at(path_.back());
    if (blocker && blocker->is_foe()) return Stop::foe_in_sight;
    return path_.empty() ? Stop::no_path : objection_to(view, step_to(view, path_.back())).value_or(Stop::no_path);
}

Next AutoAction::step(const View& view, const Explore& task) {
    if (view.hazard_underfoot()) {
        std::vector<Point> way = way_out(view);
        return way.empty() ? Stop::exposed : walk(view, std::move(way));
    }
    if (task.picks_up && wants_pickup(view)) return action::Pickup{};
    if (is_homing_ && meets_queue(view, path_)) return Stop::explored;
    if (!path_.empty() &&
        (borders_unknown(view, path_.front()) || (task.picks_up && has_find(view, path_.front())) || is_homing_))
        if (const auto next = follow_path(view)) return *next;

    const std::vector<Point> finds = task.picks_up ? cells_worth_a_visit(view) : std::vector<Point>{};
    // What lies in reach comes before what is unknown, or the hero would walk past it and back.
    std::vector<Point> way = finds.empty() ? finds : path_to(view, cells_of(view, finds));
    if (way.empty()) way = path_to(view, frontier(view));
    if (way.empty() && is_harmless(view, view.at()) &&
        (will_clear(view, frontier(view)) || will_clear(view, cells_of(view, view.exits())))) {
        way = way_to_shelter(view);
        return way.empty() ? linger(view) : walk(view, std::move(way));
    }
    is_homing_ = way.empty();
    if (is_homing_ && !view.content()[view.campaign()].keeps_places) {
        const std::vector<Point> exits = view.exits();
        way = path_to(view, cells_of(view, exits.empty() ? sealed_exits(view) : exits));
        if (meets_queue(view, way)) way.clear();
    }
    if (way.empty()) return can_unlock_a_door(view) ? Stop::door_remains : Stop::explored;
    return walk(view, std::move(way));
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is one of the overloads that a visit calls.
Next AutoAction::step(const View& view, const Rest& /*task*/) const {
    if (const auto threats = view.threats(); find_by(threats, &Threat::at, view.at()) != nullptr)
        return Stop::threatened;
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
    if (const auto battle = view.battle(); battle && (battle->has_boss || std::ranges::any_of(view.actors(), is_aware)))
        return Stop::in_battle;
    if (hero.body.traits.has(Trait::stops_recovery) && hero.body.statuses.empty()) return Stop::no_recovery;
    return linger(view);
}

Next AutoAction::step(const View& view, const Travel& task) {
    if (task.beside && task.goal && distance(view.at(), *task.goal) <= 1) return Stop::arrived;
    if (const auto next = follow_path(view)) return *next;
    const std::vector<Point> goals = task.goal ? std::vector{*task.goal} : view.exits();
    if (goals.empty()) return Stop::no_stairs_known;
    if (contains(goals, view.at())) return Stop::arrived;
    std::vector<Point> way = task.goal ? path_to(view, *task.goal) : path_in_time(view, cells_of(view, goals));
    if (way.empty() && task.goal && distance(view.at(), *task.goal) == 1) return Stop::arrived;
    if (way.empty() && task.goal) way = step_into_dark(view, *task.goal);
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
    if (!is_harmless(view, cell) || view.actor_at(cell)) return Stop::no_path;
    if (steps_ > 0 && view.content()[view.remembered()[cell]].is.has(Ground::solid)) return Stop::junction;
    return view.check(action::Step{task.direction}).accepted() ? Next{action::Step{task.direction}}
                                                               : Next{Stop::no_path};
}

Next AutoAction::step(const View& view, const Repeat& task) const {
    if (steps_ >= task.times) return Stop::done;
    if (const auto* step = std::get_if<action::Step>(&task.action)) {
        const Point cell = view.at() + step->direction;
        if (view.walkable()[cell] && !is_harmless(view, cell) && !view.actor_at(cell)) return Stop::no_path;
    }
    // The first is passed on even if it is refused, so that the player hears why.
    if (steps_ > 0 && !view.check(task.action).accepted())
        return std::holds_alternative<action::Step>(task.action) ? Stop::wall : Stop::done;
    return task.action;
}

bool wants_pickup(const View& view) { return has_find(view, view.at()) && !view.warning(action::Pickup{}); }

std::vector<Point> route(const View& view, Point goal) {
    std::vector<Point> way = path_to(view, goal);
    std::ranges::reverse(way);
    return way;
}

}  // namespace ark::autoplay
