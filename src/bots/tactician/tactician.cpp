#include "bots/tactician/tactician.hpp"

#include "autoplay/pathfinding.hpp"
#include "autoplay/wounds.hpp"
#include "bots/tactician/attack_options.hpp"
#include "bots/tactician/gear.hpp"
#include "bots/tactician/positioning.hpp"

namespace ark::bots {
namespace {

constexpr int most_turns_giving_ground = 10;
constexpr int rest_reserve_turns = 150;

bool changes_pack(const Event& event) {
    return std::holds_alternative<event::ItemHandled>(event.what) ||
           std::holds_alternative<event::Identified>(event.what) ||
           std::holds_alternative<event::Arrived>(event.what) || std::holds_alternative<event::BattleEnded>(event.what);
}

bool is_attacked(const View& view, std::span<const Event> events) {
    return std::ranges::any_of(events, [&](const Event& event) {
        const auto* blow = std::get_if<event::Attacked>(&event.what);
        return blow != nullptr && blow->target.id == view.hero_id();
    });
}

}  // namespace

Action Tactician::choose(const View& view, std::span<const Event> events) {
    patience_.observe(view, events);
    pack_changed_ = pack_changed_ || std::ranges::any_of(events, changes_pack);
    if (const auto choices = view.talent_choices(); !choices.empty()) return action::Choose{dice_.pick(choices)};
    if (const auto enchant = choose_enchantment(view)) return *enchant;
    if (view.dialogue()) return explorer_.next(view, events);
    if (!view.battle()) turns_given_ground_ = 0;

    const std::vector<SeenActor> actors = view.actors();
    std::optional<Action> action = in_danger(view, actors);
    const bool is_watched =
        std::ranges::any_of(actors, [](const SeenActor& other) { return other.is_foe() && other.mood == Mood::chase; });
    if (!action && !is_watched) action = at_leisure(view, events);
    if (!action) return explorer_.next(view, events);
    explorer_.interrupt();
    return *action;
}

std::optional<Action> Tactician::in_danger(const View& view, const std::vector<SeenActor>& actors) {
    std::vector<Threat> threats = view.threats();
    const bool sees_foe = std::ranges::any_of(actors, &SeenActor::is_foe);
    if (!sees_foe && threats.empty() && autoplay::is_harmless(view, view.at()) && !autoplay::is_wasting_away(view))
        return std::nullopt;

    Situation situation = assess(view, actors, std::move(threats));
    situation.repertoire = repertoire_;
    const bool pursues = sees_foe && patience_.pursues(view);
    // Where dodging has led nowhere, as before a beam along a bridge or a ring of traps, it pays the toll.
    const bool is_stuck = sees_foe ? !pursues : view.turns_left().value_or(rest_reserve_turns) < rest_reserve_turns;
    if (is_stuck && situation.adjacent == 0 && situation.peril(view.at()) < view.health() * one_health / 2)
        return std::nullopt;

    ScoredAction best = best_power(situation);
    // A free action is taken first, and the turn is weighed again.
    if (best.action && view.check(*best.action).cost == 0) return best.action;
    if (!pursues && situation.adjacent == 0 && !situation.is_desperate && best.worth < situation.menace * 2) best = {};

    const ScoredAction move = best_move(situation, pursues, turns_given_ground_ < most_turns_giving_ground, dice_);
    if (move.action && (!best.action || move.worth > best.worth)) {
        if (move.gives_ground) ++turns_given_ground_;
        return move.action;
    }
    return best.action;
}

std::optional<Action> Tactician::at_leisure(const View& view, std::span<const Event> events) {
    if (pack_changed_)
        if (const auto upkeep = tend_pack(view)) return upkeep;
    pack_changed_ = false;
    if (autoplay::wants_pickup(view)) return action::Pickup{};

    const SeenHero hero = view.hero();
    const bool is_spent = hero.body.health * 10 < hero.body.stats.health * 9 ||
                          hero.mana * 10 < hero.body.stats.mana * 8 ||
                          hero.body.traits.has_any({Trait::confused, Trait::blind, Trait::stops_recovery});
    const bool has_time = view.turns_left().value_or(rest_reserve_turns + 1) > rest_reserve_turns;
    if (is_spent && has_time && !is_attacked(view, events)) return action::Wait{};
    return has_time ? shop_or_unlock(view) : std::nullopt;
}

}  // namespace ark::bots
