#include "bots/companion.hpp"

#include "autoplay/auto_action.hpp"
#include "autoplay/pathfinding.hpp"

namespace ark::bots {
namespace {

constexpr int heel_distance = 2;
// Finds are fetched this near to the leader, and by a way no longer than twice that.
constexpr int leash = 8;
constexpr int most_waits_for_friends = 200;  // In one place.
constexpr int turns_kept_in_hand = 300;

// It never trades places, and waits behind a friend who is in the way.
std::optional<Action> step_behind_friends(const View& view, Point goal) {
    const std::vector<Point> way = autoplay::path_to(view, goal);
    if (way.empty()) return std::nullopt;
    const std::optional<SeenActor> occupant = view.actor_at(way.back());
    if (occupant && (!occupant->kind || occupant->side != Side::ally)) return std::nullopt;
    const Action step = autoplay::step_to(view, way.back());
    return view.check(step).cost > 0 && !view.warning(step) ? std::optional{step} : std::nullopt;
}

std::optional<Action> help_friends(const View& view) {
    const std::vector<SeenMember> friends = view.friends();
    if (const SeenMember* pressed = find_by(friends, &SeenMember::is_in_danger, true))
        return distance(view.at(), pressed->at) > 1 ? step_behind_friends(view, pressed->at) : std::nullopt;
    for (const SeenMember& other : friends) {
        if (other.stands()) continue;
        if (view.check(action::Revive{other.at}).accepted()) return action::Revive{other.at};
        if (distance(view.at(), other.at) > 1) return step_behind_friends(view, other.at);
    }
    return std::nullopt;
}

std::optional<Action> hand_keys_to(const View& view, const SeenMember& leader) {
    for (const SeenPackItem& held : view.pack()) {
        const std::optional<ItemId> kind = held.item.kind();
        if (!kind || view.content()[*kind].category != Category::key) continue;
        if (distance(view.at(), leader.at) > 1) return step_behind_friends(view, leader.at);
        if (const action::Pass pass{held.letter, leader.at}; view.check(pass).accepted()) return pass;
    }
    return std::nullopt;
}

}  // namespace

Companion::Companion(std::uint32_t seed, ActorId hero, Role role, std::optional<ActorId> leader)
    : tactician_(Dice::stream(seed, std::to_string(seat_of(hero)), "companion"), Repertoire::full),
      hero_(hero),
      role_(role),
      leader_(leader) {}

void Companion::notice(std::span<const Event> events) {
    for (const Event& event : events)
        if (event.seen_by.has(hero_)) events_.push_back(event);
}

std::optional<Action> Companion::choose(const View& view) {
    if (view.health() == 0) events_.clear();
    if (std::exchange(place_, view.place()) != view.place()) {
        find_.reset();
        finds_tried_.clear();
        waits_for_friends_ = 0;
    }
    if (!view.may_act()) return std::nullopt;
    // A player who follows is there to answer. A bot in a player's place makes no choices for them.
    if (view.prompt() != nullptr && role_ == Role::follower) return std::nullopt;
    const bool tries_choices = role_ == Role::equal && view.content()[view.campaign()].keeps_places;
    if (auto answer = answers_.next(view, tries_choices)) return answer;
    std::optional<Action> action = propose(view, std::exchange(events_, {}));
    if (action && !view.check(*action).accepted()) action.reset();
    const bool must_act = role_ != Role::follower && view.member(hero_).is_awaited;
    return !action && must_act ? action::Wait{} : action;
}

std::optional<SeenMember> Companion::leader_in(const View& view) const {
    if (leader_) return view.member(*leader_).stands() ? std::optional{view.member(*leader_)} : std::nullopt;
    std::optional<SeenMember> first;
    for (int seat = view.seats() - 1; seat >= 0; --seat) {
        const SeenMember one = view.member(hero_actor(static_cast<std::size_t>(seat)));
        if (one.stands() && (!first || one.presence <= first->presence)) first = one;
    }
    return first && first->id != hero_ ? first : std::nullopt;
}

std::optional<Action> Companion::propose(const View& view, std::span<const Event> events) {
    const std::optional<SeenMember> leader = leader_in(view);
    if (role_ == Role::follower) return leader ? accompany(view, *leader) : std::nullopt;

    const bool is_in_danger = view.member(hero_).is_in_danger;
    const bool keeps_places = view.content()[view.campaign()].keeps_places;
    const bool is_on_its_own = !leader || (role_ == Role::equal && !view.votes().empty() && !keeps_places);
    if (is_on_its_own && !view.member(hero_).has_voted) {
        std::optional<Action> help = is_in_danger ? std::nullopt : help_friends(view);
        if (!help && !leader && lets_friends_rest(view)) help = action::Wait{};
        if (!help) return tactician_.choose(view, events);
        events_.assign(events.begin(), events.end());
        tactician_.leisure().interrupt();
        return help;
    }
    if (const auto choice = role_ >= Role::partner ? tactician_.leisure().settle(view, events) : std::nullopt)
        return choice;
    // It starts no fight of its own.
    const bool is_needed = is_in_danger || std::ranges::any_of(view.friends(), &SeenMember::is_in_danger);
    if (const auto blow = is_needed ? tactician_.fight(view, events) : std::nullopt) return blow;
    if (const auto help = help_friends(view)) return help;
    return leader && !view.member(hero_).has_voted ? accompany(view, *leader) : std::nullopt;
}

bool Companion::lets_friends_rest(const View& view) {
    const auto is_hurt = [](const SeenMember& one) { return one.stands() && one.health * 4 < one.full_health * 3; };
    const std::vector<SeenMember> friends = view.friends();
    if (view.member(hero_).is_in_danger || view.battle() || view.dialogue() || std::ranges::none_of(friends, is_hurt) ||
        std::ranges::any_of(friends, &SeenMember::is_in_danger))
        return false;
    return view.turns_left().value_or(turns_kept_in_hand) >= turns_kept_in_hand &&
           ++waits_for_friends_ <= most_waits_for_friends;
}

std::optional<Action> Companion::accompany(const View& view, const SeenMember& leader) {
    const bool has_a_say = role_ == Role::follower || role_ == Role::equal || leader.presence != Presence::here;
    if (has_a_say && leader.has_voted && !view.member(hero_).has_voted)
        return action::Agree{static_cast<int>(leader.id)};
    // A player who follows wants to be there for the next fight, and can come back for a find.
    if (role_ == Role::follower && distance(view.at(), leader.at) > leash) find_.reset();
    else if (const auto fetch = fetch_finds(view, leader.at)) return fetch;
    if (const auto chore = role_ >= Role::partner ? tactician_.leisure().look_after_itself(view) : std::nullopt)
        return chore;
    if (const auto gift = role_ != Role::follower ? hand_keys_to(view, leader) : std::nullopt) return gift;
    return distance(view.at(), leader.at) > heel_distance ? step_behind_friends(view, leader.at) : std::nullopt;
}

// Each cell is made for once, so that it cannot be torn between a find and its leader for ever.
std::optional<Action> Companion::fetch_finds(const View& view, Point near) {
    if (autoplay::wants_pickup(view)) return action::Pickup{};
    if (const auto step = find_ && *find_ != view.at() ? step_behind_friends(view, *find_) : std::nullopt) return step;
    find_.reset();
    for (const SeenFloorItem& lying : view.items_in(near - Point{leash, leash}, {2 * leash + 1, 2 * leash + 1})) {
        const std::optional<ItemId> kind = lying.item.kind();
        const bool is_common = lying.item.category == Category::gold || lying.item.category == Category::key;
        if (is_common || contains(finds_tried_, lying.at) || !view.is_worth_taking(lying) ||
            (kind && view.harms_on_pickup(*kind)) || count_of(autoplay::path_to(view, lying.at)) > 2 * leash)
            continue;
        const std::optional<Action> step = step_behind_friends(view, lying.at);
        if (!step) continue;
        find_ = finds_tried_.emplace_back(lying.at);
        return step;
    }
    return std::nullopt;
}

}  // namespace ark::bots
