#include "bots/tactician/tactician.hpp"

#include "autoplay/pathfinding.hpp"
#include "autoplay/wounds.hpp"
#include "bots/tactician/attack_options.hpp"
#include "bots/tactician/boss_answers.hpp"
#include "bots/tactician/positioning.hpp"

namespace ark::bots {
namespace {

constexpr int most_turns_giving_ground = 10;
constexpr int rest_reserve_turns = 150;

}  // namespace

Action Tactician::choose(const View& view, std::span<const Event> events) {
    patience_.observe(view, events);
    if (const auto choice = leisure_.settle(view, events)) return *choice;
    if (!view.battle()) turns_given_ground_ = 0;

    const std::vector<SeenActor> actors = view.actors();
    std::optional<Action> action = in_danger(view, actors);
    if (!action) action = seek_boss(view);
    if (!action) return leisure_.next(view, events, actors);
    leisure_.interrupt();
    return *action;
}

std::optional<Action> Tactician::in_danger(const View& view, const std::vector<SeenActor>& actors) {
    std::vector<Threat> threats = view.threats();
    const bool sees_foe = std::ranges::any_of(actors, &SeenActor::is_foe);
    if (!sees_foe && threats.empty() && autoplay::is_harmless(view, view.at()) && !autoplay::is_wasting_away(view))
        return std::nullopt;

    const Situation situation = assess(view, actors, std::move(threats), repertoire_);
    const bool pursues = sees_foe && (situation.guarded_boss() != nullptr || patience_.pursues(view));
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

}  // namespace ark::bots
