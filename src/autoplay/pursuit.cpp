#include "autoplay/pursuit.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/lists.hpp"

namespace ark::autoplay {
namespace {

// Longer than any one step takes.
constexpr int turns_to_forget = 10;

// It cannot be hurt and cannot follow, so any other foe comes first.
bool is_scenery(const View& view, const SeenActor& foe) {
    if (!foe.traits.has(Trait::rooted) || weapon_against(view, foe.id)) return false;
    const Odds odds = view.duel(foe.id).mine;
    return odds.most == 0 && !odds.blocked;
}

}  // namespace

Pursuit::Choice Pursuit::going_for(const View& view, const Action& action, ActorId foe, Point at) {
    const bool walks = std::holds_alternative<action::Step>(action) && distance(view.at(), at) > 1;
    return {action, walks ? std::optional{Quarry{foe, at, view.place(), view.turn(), view.at()}} : std::nullopt};
}

std::optional<Pursuit::Choice> Pursuit::follow(const View& view, const std::vector<SeenActor>& foes) const {
    if (!quarry_ || quarry_->place != view.place() || distance(quarry_->from, view.at()) > 1 ||
        view.turn() < quarry_->turn || view.turn() > quarry_->turn + turns_to_forget)
        return std::nullopt;
    const SeenActor* seen = find_by(foes, &SeenActor::id, quarry_->id);
    if (seen == nullptr && view.sees(quarry_->at)) return std::nullopt;
    const Point at = seen != nullptr ? seen->at : quarry_->at;
    const std::optional<Action> action = seen != nullptr ? close_in(view, *seen) : step_closer(view, at);
    return action ? std::optional{going_for(view, *action, quarry_->id, at)} : std::nullopt;
}

Pursuit::Choice Pursuit::choose(const View& view) const {
    std::vector<SeenActor> foes = view.actors();
    std::erase_if(foes, [](const SeenActor& other) { return !other.is_foe(); });
    std::ranges::sort(foes, {}, [&](const SeenActor& foe) {
        return std::tuple{is_scenery(view, foe), distance(view.at(), foe.at), foe.mood == Mood::asleep, foe.health,
                          foe.id};
    });
    const std::optional<Choice> onward = follow(view, foes);
    for (const SeenActor& foe : foes) {
        // Only a foe that is coming, or within reach, is worth turning aside for.
        if (onward && !is_pressing(view, foe) && !view.check(action::Attack{foe.at}).accepted()) continue;
        if (const auto action = close_in(view, foe)) return going_for(view, *action, foe.id, foe.at);
    }
    if (onward) return *onward;
    if (foes.empty()) return {Stop::no_foe};
    // Held or frightened: the fight goes on without a blow.
    if (view.hero().body.traits.has_any({Trait::rooted, Trait::afraid})) return {Action{action::Wait{}}};
    return {Stop::out_of_reach};
}

Next Pursuit::take(const View& view) {
    const Choice choice = choose(view);
    quarry_ = choice.quarry;
    return choice.next;
}

Next fight(const View& view) { return Pursuit{}.next(view); }

}  // namespace ark::autoplay
