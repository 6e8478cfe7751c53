#include <numeric>

#include "rules/ai/decision.hpp"
#include "rules/effects/sources.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/forecast/risk_estimate.hpp"

// What the foes in sight add to a hero's risk.
namespace ark::rules {
namespace {

constexpr int most_from_a_foe = 99'999;

int range_of(const Aim& aim) {
    if (aim.shape == Shape::self) return std::max(aim.range, aim.radius);
    return aim.shape == Shape::nova ? std::max(1, aim.radius.value) : aim.range.value;
}

// A blow may wound the foe, and a step bring it nearer, before it chooses.
bool may_come_to_hold(ReadContext context, const Boxed<Condition>& when, const Actor& foe, const Actor& hero) {
    if (!when) return true;
    Condition settled = *when;
    settled.health_below.reset();
    settled.adjacent.reset();
    settled.health_above = settled.target_health_below = std::nullopt;
    settled.foes_adjacent.reset();
    settled.in_battle.reset();
    settled.stands_on = settled.target_stands_on = {};
    settled.holds = settled.short_of = {};
    settled.present = settled.absent = {};
    return holds(context, settled, {&foe, &hero, &hero});
}

// Where it has come to when it is within range, if it walks straight.
Point approach_to(ReadContext context, Point from, Point goal, int range) {
    Point cell = from;
    while (distance(cell, goal) > std::max(1, range)) cell = cell + step_towards(cell, goal);
    return context.index().open[cell] ? cell : from;
}

Tick time_of_attack(const Actor& foe, bool is_blow) { return time_of(foe, is_blow ? weapon_of(foe).delay.value : 100); }

bool has_way_to(ReadContext context, const Actor& foe, Point goal) {
    if (foe.has(Trait::rooted)) return false;
    return !foe.has(Trait::aquatic) ||
           std::ranges::any_of(steps, [&](Point step) { return context.index().water[goal + step]; });
}

}  // namespace

// When it can first do more than wake, notice the hero, or land a blow that is counted as announced.
Tick RiskEstimate::first_attack(const Actor& foe) const {
    const Tick now = context_.state.now;
    const int gap = distance(foe.at, at_);
    // A shot rouses those around its victim too.
    const bool may_be_struck = gap <= 1 || reach_of(hero_) > 1;
    Tick first = std::max(now, foe.due);
    if (foe.mood == Mood::asleep)
        first = may_be_struck || gap <= context_.content.tuning.wake_distance ? now + ticks_per_turn : end_;
    if (foe.mood == Mood::wander && !may_be_struck) first += ticks_per_turn;
    if (foe.windup) first += time_of(foe);
    const Traits disabling{Trait::helpless, Trait::afraid};
    if (!foe.totals.traits.has_any(disabling)) return first;
    if (body_of(context_, foe).passive.traits.has(Trait::helpless)) return end_;
    for (const Affliction& held : foe.statuses) {
        const StatusDef& status = context_.content[held.status];
        const auto element = weapon_of(hero_).element;
        const bool may_end_early = !status.ends_on.empty() || (element && contains(status.ended_by, *element));
        if (!status.passive.traits.has_any(disabling) || (may_be_struck && may_end_early)) continue;
        const Tick last = std::min(end_, first_world_turn() + (held.turns - 1) * ticks_per_turn);
        while (first <= last) first += time_of(foe);
    }
    return first;
}

// Whatever it must announce cannot land before the hero has acted again, and is left out.
std::vector<RiskEstimate::Attack> RiskEstimate::attacks_of(const Actor& foe) const {
    std::vector<Attack> attacks;
    if (!foe.has(Trait::timid) && !must_announce_blow(context_, foe, hero_))
        attacks.push_back({.target = at_, .range = reach_of(foe)});
    if (foe.has(Trait::silenced)) return attacks;
    bool may_help = false;
    for (const AbilityId ability : abilities_of(context_, foe)) {
        const AbilityDef& def = context_.content[ability];
        const int wait = turns_until_ready(context_, foe, ability);
        if (def.announced || wait > world_turns_after(-1) || !may_come_to_hold(context_, def.when, foe, hero_))
            continue;
        if (def.purpose != Purpose::enemy) may_help = true;
        else if (distance(foe.at, at_) >= def.min_range || (foe.kind && context_.content[*foe.kind].keeps_distance > 0))
            attacks.push_back({&def, at_, range_of(def.power.aim), context_.state.turn + wait});
    }
    // What it does for itself or a friend is known from its intent.
    const auto choice = may_help ? choose_ability(context_, foe, hero_) : std::nullopt;
    if (choice && choice->ability && context_.content[*choice->ability].purpose != Purpose::enemy)
        attacks.push_back({&context_.content[*choice->ability], choice->target, max_map_side});
    return attacks;
}

RiskEstimate::Aftermath RiskEstimate::follow_attack(const Actor& foe, const Attack& attack, Tick when) {
    using enum TriggerEvent;
    const Swing swing{weapon_of(foe)};
    const bool is_plain_blow = attack.ability == nullptr && hero_forms_.empty() &&
                               !foe.totals.trigger_events.has_any({hit, miss}) &&
                               !hero_.totals.trigger_events.has_any({struck, hurt, dodge, shrug});
    if (is_plain_blow) return {blow_damage(context_, foe, hero_, swing, swing.weapon.damage.high)};

    const Point from = approach_to(context_, foe.at, at_, attack.range);
    const auto carry_out = [&](Forecaster& forecaster, Figure& hero) {
        forecaster.figure_of(foe).cells.front() = from;
        if (attack.ability == nullptr) return forecaster.strike(foe, hero, swing);
        const Power& power = attack.ability->power;
        Area area =
            area_of(context_, power.aim, from, attack.target, [&](Point cell) { return cell == attack.target; });
        if (power.aim.shape != Shape::self) add_once(area.cells, attack.target);
        forecaster.use_power(power.effects, power.aim.shape, area, ability_source(foe, *attack.ability, true));
    };
    return attack.ability == nullptr ? follow(when, carry_out) : follow(when, carry_out, unannounced_limit(hero_));
}

// At each of its actions, it does the worst that is in range and ready, or comes a step nearer.
int RiskEstimate::from_foe(const Actor& foe) {
    Tick when = first_attack(foe);
    if (when >= end_) return 0;
    int gap = distance(foe.at, at_);
    const bool walks = has_way_to(context_, foe, at_);
    // A wanderer may stray a step nearer instead of noticing.
    gap -= static_cast<int>(walks && foe.mood == Mood::wander && when > std::max(context_.state.now, foe.due));
    std::vector<Attack> attacks = attacks_of(foe);
    int total = 0;
    while (when < end_ && !attacks.empty()) {
        const Turn turn = std::max(context_.state.turn, static_cast<Turn>(when / ticks_per_turn) + 1);
        Attack* worst = nullptr;
        int most = 0;
        bool closes_in = false;
        Tick soonest = ticks_per_turn * 100;
        for (Attack& attack : attacks) {
            if (gap > attack.range || turn < attack.ready) continue;
            const bool is_blow = attack.ability == nullptr;
            const Aftermath& aftermath =
                attack.aftermath ? *attack.aftermath : attack.aftermath.emplace(follow_attack(foe, attack, when));
            if (is_blow || attack.ability->cooldown == 0) learn_helplessness(aftermath.helpless_turns, when);
            closes_in = closes_in || aftermath.moves_someone;
            soonest = std::min(soonest, time_of_attack(foe, is_blow));
            if (worst != nullptr && aftermath.damage <= most) continue;
            worst = &attack;
            most = aftermath.damage;
        }
        total = std::min(total + most, most_from_a_foe);
        if (worst != nullptr && worst->ability != nullptr) worst->ready = turn + worst->ability->cooldown;
        gap = closes_in ? 1 : gap - static_cast<int>(walks);
        when += worst != nullptr ? soonest : time_of(foe);
    }
    return total;
}

int RiskEstimate::from_foes_triggers(const Actor& foe) {
    const auto from = [&](TriggerEvent on) {
        const auto run = [&](Forecaster& forecaster, Figure& /*hero*/) {
            Figure& bearer = forecaster.figure_of(foe);
            forecaster.run_triggers(bearer, on, on == TriggerEvent::kill ? nullptr : &bearer);
        };
        return foe.totals.trigger_events.has(on) ? follow(first_world_turn(), run).damage : 0;
    };
    const int turns = world_turns_after(-1);
    int wounds = 0;
    for (const Affliction& held : foe.statuses) wounds += context_.content[held.status].damage;
    int total = is_unaware(foe) ? from(TriggerEvent::wake) : 0;
    if (turns > 0) total += from(TriggerEvent::turn) * turns;
    if (wounds * turns >= foe.health) total += from(TriggerEvent::kill);
    return std::min(total, most_from_a_foe);
}

int RiskEstimate::from_foes() {
    int total = 0;
    std::vector<int> at_arms_length;
    for (const Actor* foe : foes_) {
        total += from_foes_triggers(*foe);
        int most = from_foe(*foe);
        // A copy, since following one may add another.
        for (const Actor& form : std::vector{foe_forms_})
            if (form.id == foe->id) most = std::max(most, from_foe(form));
        if (most == 0) continue;
        if (reach_of(*foe) == 1 && body_of(context_, *foe).passive.abilities.empty()) at_arms_length.push_back(most);
        else total += most;
    }
    if (at_arms_length.empty()) return total;
    // No more can strike from the next cell than there are cells.
    const auto room = std::ranges::count_if(steps, [&](Point step) { return context_.index().open[at_ + step]; });
    std::ranges::sort(at_arms_length, std::greater{});
    return std::accumulate(at_arms_length.begin(), at_arms_length.begin() + std::min(room, std::ssize(at_arms_length)),
                           total);
}

}  // namespace ark::rules
