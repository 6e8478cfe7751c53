#include "bots/tactician/positioning.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/grid/distance_field.hpp"
#include "base/lists.hpp"
#include "bots/tactician/appraisal.hpp"
#include "bots/tactician/boss_answers.hpp"

namespace ark::bots {
namespace {

constexpr int farthest_retreat = 6;
constexpr int farthest_escape = 14;

bool is_brawling(const Foe& foe) {
    return foe.is_awake() && !foe.is_ranged && !foe.actor.traits.has_any({Trait::rooted, Trait::aquatic});
}

int open_sides(const View& view, Point cell) {
    return static_cast<int>(std::ranges::count_if(steps, [&](Point step) { return view.walkable()[cell + step]; }));
}

bool can_walk_to(const Situation& situation, Point cell) {
    const View& view = situation.view;
    const auto terrain = view.terrain(cell);
    if (!terrain || view.content()[*terrain].is.has(Ground::solid) || view.actor_at(cell)) return false;
    return (!view.content()[*terrain].is.has(Ground::chasm) || autoplay::is_harmless(view, cell)) &&
           view.check(autoplay::step_to(view, cell)).accepted();
}

// The blows that the foes beside a cell would land there.
Worth exposure(const Situation& situation, Point cell) {
    Worth total = 0;
    for (const Foe& foe : situation.foes)
        if (foe.is_awake() && foe.intent != IntentKind::strike && distance(foe.actor.at, cell) == 1) total += foe.blow;
    return total;
}

const Foe* quarry_of(const Situation& situation) {
    const Foe* best = nullptr;
    const auto appeal = [](const Foe& foe) { return foe.menace * 100 / (foe.actor.health + 4 * foe.gap); };
    for (const Foe& foe : situation.foes) {
        const bool is_avoidable =
            foe.actor.traits.has_any({Trait::rooted, Trait::aquatic}) && foe.intent == IntentKind::hold;
        const bool must_die = foe.actor.traits.has(Trait::boss) || (foe.is_awake() && !is_avoidable) ||
                              (foe.actor.mood == Mood::flee && foe.gap <= 3) ||
                              (foe.actor.mood != Mood::flee && foe.gap <= 4 && !is_avoidable);
        if (must_die && (foe.duel.mine.most > 0 || foe.other_weapon) &&
            (best == nullptr || appeal(foe) > appeal(*best)))
            best = &foe;
    }
    return best;
}

bool is_only_a_move(const AbilityDef& def) {
    const Effects& effects = def.power.effects;
    return !effects.empty() && std::holds_alternative<effect::Dash>(effects.front().do_) &&
           std::all_of(effects.begin() + 1, effects.end(),
                       [](const Effect& effect) { return effect.on == Whom::self; });
}

// Chance breaks ties, or two sidesteps could undo each other for ever.
ScoredAction dodge(const Situation& situation, Dice& dice) {
    const Point here = situation.view.at();
    const Foe* quarry = quarry_of(situation);
    ScoredAction best;
    if (situation.peril(here) == 0) return best;
    BitGrid clear = situation.view.passable();
    for (const Threat& threat : situation.threats) clear.set(threat.at, false);
    const BitGrid ground = situation.view.walkable();
    DistanceField to_safety{ground, clear};
    to_safety.spread_beside(here, farthest_retreat);
    for (const Point step : steps) {
        const Point cell = here + step;
        if (!can_walk_to(situation, cell)) continue;
        const int gap = quarry != nullptr ? distance(cell, quarry->actor.at) : 0;
        const int whim = dice.below(25);
        const int still_to_go = std::min(to_safety[cell], farthest_retreat);
        best.consider({autoplay::step_to(situation.view, cell),
                       -situation.peril(cell) - (exposure(situation, cell) - exposure(situation, here)) / 3 - gap * 10 -
                           still_to_go * 40 - whim});
    }
    if (situation.is_plain()) return best;
    // A skill that moves the hero gets out of what one step cannot.
    for (const SeenSkill& skill : situation.view.skills()) {
        const AbilityDef& def = situation.view.content()[skill.ability];
        if (skill.ready_in > 0 || !is_only_a_move(def)) continue;
        Window::disc(here, def.power.aim.range).for_each([&](Point cell) {
            const action::Skill leap{skill.ability, cell};
            if (!clear[cell] || situation.view.actor_at(cell) || !situation.view.check(leap).accepted()) return;
            const bool keeps_blow = def.instant && quarry != nullptr && distance(cell, quarry->actor.at) == 1;
            best.consider({leap, (keeps_blow ? quarry->menace / 2 : 0) - one_health - exposure(situation, cell) / 3});
        });
    }
    return best;
}

// Towards a cell that the hero reaches before any of the foes, and where few can stand beside it.
ScoredAction fall_back(const Situation& situation) {
    const View& view = situation.view;
    const auto crowd = static_cast<int>(std::ranges::count_if(situation.foes, is_brawling));
    if (crowd < 2 || situation.guarded_boss() != nullptr || situation.adjacent > 1 ||
        open_sides(view, view.at()) <= 3 || situation.toll * 4 < view.health() * one_health)
        return {};
    BitGrid narrows{view.size()};
    Window::disc(view.at(), farthest_retreat).for_each([&](Point cell) {
        const auto is_nearer = [&](const Foe& foe) {
            return foe.is_awake() && distance(foe.actor.at, cell) <= distance(view.at(), cell);
        };
        if (view.is_safe(cell) && open_sides(view, cell) <= 2 && std::ranges::none_of(situation.foes, is_nearer))
            narrows.set(cell);
    });
    const std::vector<Point> way = autoplay::path_to(view, narrows);
    if (way.empty() || count_of(way) > farthest_retreat || !can_walk_to(situation, way.back())) return {};
    Worth shots = 0;
    for (const Foe& foe : situation.foes)
        if (foe.is_awake() && (foe.is_ranged || foe.actor.stats.speed > situation.hero.body.stats.speed))
            shots += foe.menace;
    return {autoplay::step_to(view, way.back()),
            situation.menace * 5 / 4 - shots - situation.peril(way.back()) - exposure(situation, way.back()), true};
}

ScoredAction escape(const Situation& situation) {
    const View& view = situation.view;
    if (situation.toll < view.health() * one_health || view.health() * 5 > situation.hero.body.stats.health * 2)
        return {};
    // While a friend stands, the stairs are only a vote.
    if (std::ranges::any_of(view.friends(), &SeenMember::stands)) return {};
    if (view.check(action::Descend{}).accepted()) return {action::Descend{}, 100 * one_health};
    for (const Point exit : view.exits()) {
        const std::vector<Point> way = autoplay::path_to(view, exit);
        if (way.empty() || count_of(way) > farthest_escape || !can_walk_to(situation, way.back())) continue;
        return {autoplay::step_to(view, way.back()),
                situation.menace * 2 - situation.peril(way.back()) - 2 * exposure(situation, way.back())};
    }
    return {};
}

ScoredAction engage(const Situation& situation, bool may_wait) {
    const View& view = situation.view;
    const Foe* quarry = quarry_of(situation);
    if (quarry == nullptr) return {};
    ScoredAction wait{action::Wait{}, -situation.peril(view.at()), true};
    // Whoever comes to the hero is struck first.
    const bool one_is_coming = std::ranges::any_of(situation.foes, [](const Foe& foe) {
        return is_brawling(foe) && foe.intent == IntentKind::approach && foe.gap <= 4;
    });
    const bool is_shot_at = std::ranges::any_of(situation.foes, [](const Foe& foe) {
        return foe.intent == IntentKind::shoot || foe.intent == IntentKind::ability;
    });
    if (quarry->gap == 1 || (may_wait && one_is_coming && !is_shot_at)) return wait;
    const std::vector<Point> way = autoplay::path_to(view, quarry->actor.at);
    if (way.empty() || !can_walk_to(situation, way.back())) return situation.adjacent > 0 ? wait : ScoredAction{};
    ScoredAction best{autoplay::step_to(view, way.back()), 1 - situation.peril(way.back())};
    for (const Point step : steps)
        if (const Point cell = view.at() + step;
            distance(cell, quarry->actor.at) < quarry->gap && can_walk_to(situation, cell) && best.worth < 0)
            best.consider({autoplay::step_to(view, cell), -situation.peril(cell)});
    if (best.worth < 0) best.consider(wait);
    return best;
}

// A bow for foes far off and a blade for those at hand.
ScoredAction change_weapon(const Situation& situation) {
    const View& view = situation.view;
    if (!situation.hero.body.traits.has(Trait::cramped) || situation.adjacent == 0) return {};
    const Foe* quarry = quarry_of(situation);
    if (quarry == nullptr || quarry->duel.mine.most_hits < 4) return {};
    for (const SeenPackItem& held : view.pack()) {
        const auto kind = held.item.kind();
        if (!kind || held.worn || held.item.category != Category::weapon) continue;
        const ItemDef& def = view.content()[*kind];
        const Worth pace = (mean_of(def.weapon.damage) + held.item.enchant * one_health) * 85 / def.weapon.delay;
        if (!def.passive.traits.has(Trait::cramped) && pace > situation.pace * 4 / 5)
            return {action::Equip{held.letter}, worth_of_blow(situation, *quarry) * 3 / 2 - situation.peril(view.at())};
    }
    return {};
}

}  // namespace

ScoredAction best_move(const Situation& situation, bool pursues, bool may_give_ground, Dice& dice) {
    ScoredAction best = dodge(situation, dice);
    best.consider(best_answer(situation));
    best.consider(escape(situation));
    best.consider(change_weapon(situation));
    if (may_give_ground) best.consider(fall_back(situation));
    if (pursues || situation.adjacent > 0) best.consider(engage(situation, may_give_ground));
    // Sooner than walk on into an announced blow.
    if (!best.action && !situation.threats.empty() && situation.peril(situation.view.at()) == 0 &&
        (pursues || situation.foes.empty()))
        best = {action::Wait{}, 0};
    return best;
}

}  // namespace ark::bots
