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

bool is_boss(const SeenActor& actor) { return actor.is_foe() && actor.traits.has(Trait::boss); }

// A boss is left asleep until the hero has rested.
bool can_wait(const View& view, const SeenActor& other) {
    if (!is_boss(other) || other.mood == Mood::chase || view.battle()) return false;
    const SeenActor body = view.hero().body;
    return body.health * 10 < body.stats.health * 9 && !body.traits.has(Trait::stops_recovery) &&
           view.turns_left().value_or(rest_reserve_turns + 1) > rest_reserve_turns;
}

std::vector<SeenActor> actors_that_matter(const View& view) {
    std::vector<SeenActor> actors = view.actors();
    std::erase_if(actors, [&](const SeenActor& other) { return can_wait(view, other); });
    return actors;
}

}  // namespace

Action Tactician::choose(const View& view, std::span<const Event> events) {
    patience_.observe(view, events);
    if (const auto choice = leisure_.settle(view, events)) return *choice;
    const std::vector<SeenActor> actors = actors_that_matter(view);
    const std::optional<Action> action = fight(view, actors);
    return action ? *action : leisure_.next(view, events, actors);
}

std::optional<Action> Tactician::fight(const View& view, std::span<const Event> events) {
    patience_.observe(view, events);
    return fight(view, actors_that_matter(view));
}

std::optional<Action> Tactician::fight(const View& view, const std::vector<SeenActor>& actors) {
    if (!view.battle()) turns_given_ground_ = 0;
    if (std::exchange(place_, view.place()) != view.place() || std::ranges::any_of(actors, is_boss)) post_.reset();
    std::optional<Action> action = in_danger(view, actors);
    if (!action && post_) {
        action = keep_to(view, *post_);
        if (!action || post_->stand == view.at()) post_.reset();
    }
    // Waiting in its battle heals only the boss.
    if (!action && view.battle()) action = seek_boss(view, false);
    if (action) leisure_.interrupt();
    return action;
}

std::optional<Action> Tactician::in_danger(const View& view, const std::vector<SeenActor>& actors) {
    std::vector<Threat> threats = view.threats();
    const bool sees_foe = std::ranges::any_of(actors, &SeenActor::is_foe);
    if (!sees_foe && threats.empty() && autoplay::is_harmless(view, view.at()) && !autoplay::is_wasting_away(view))
        return std::nullopt;

    const Situation situation = assess(view, actors, std::move(threats), repertoire_);
    const bool pursues = sees_foe && (situation.guarded_boss() != nullptr || patience_.pursues(view));
    // Where dodging has led nowhere, as before a beam along a bridge or a ring of traps, it pays the toll.
    const bool is_late = view.turns_left().value_or(rest_reserve_turns) < rest_reserve_turns;
    const bool is_stuck = (sees_foe && !pursues) || (is_late && std::ranges::none_of(actors, is_boss));
    if (is_stuck && situation.adjacent == 0 && situation.peril(view.at()) < view.health() * one_health / 2)
        return std::nullopt;

    ScoredAction best = best_power(situation);
    // A free action is taken first, and the turn is weighed again.
    if (best.action && view.check(*best.action).cost == 0) return best.action;
    if (!pursues && situation.adjacent == 0 && !situation.is_desperate && best.worth < situation.menace * 2) best = {};

    const ScoredAction move = best_move(situation, pursues, turns_given_ground_ < most_turns_giving_ground, dice_);
    if (move.action && (!best.action || move.worth > best.worth)) {
        if (move.gives_ground) ++turns_given_ground_;
        if (move.heads_for) post_ = move.heads_for;
        return move.action;
    }
    return best.action;
}

}  // namespace ark::bots
