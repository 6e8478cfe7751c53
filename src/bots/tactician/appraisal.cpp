#include "bots/tactician/appraisal.hpp"

#include "autoplay/wounds.hpp"
#include "base/lists.hpp"

namespace ark::bots {
namespace {

constexpr int longest_useful_status = 5;

// Damage is worth the turns of fighting that it saves; a kill also stops this turn's blow.
Worth worth_of_damage(const Situation& situation, const Foe& foe, Worth damage) {
    const Worth health = foe.actor.health * one_health;
    const Worth stakes = foe.is_awake() ? (foe.menace + situation.menace) / 2 : foe.menace;
    const int frailty = std::clamp(100 + 60 * situation.pace / health, 100, 160);
    const Worth progress =
        static_cast<Worth>(std::int64_t{std::min(damage, health)} * stakes / situation.pace) * frailty / 100;
    return progress + (damage >= health ? foe.menace : 0);
}

// Its announced blow, if that covers the hero and would be stopped.
Worth worth_of_interrupting(const Situation& situation, const Foe& foe) {
    if (foe.blunders) return -4 * foe.menace;
    Worth saved = 0;
    for (const Threat& threat : situation.threats)
        if (threat.from == foe.actor.id && threat.at == situation.hero.body.at) saved = situation.peril(threat.at);
    return saved;
}

// What these stats save the hero in each turn of the fight.
Worth worth_of_stats(const Situation& situation, const Stats& gain, int foes_in_reach) {
    const bool casts = !situation.hero.elements.empty() && situation.hero.mana >= 3;
    const int offence = gain.accuracy * 3 + (gain.damage * 4000 + gain.spell_power * 2000) / situation.pace +
                        (gain.might + gain.blow_speed + (casts ? int{gain.spell_might} : 0)) / 2;
    const int defence = gain.evasion * 3 - std::max<int>(gain.frailty, -100) * 2 / 3;
    return situation.menace * (gain.speed / 2 + offence + defence) / 100 + gain.regeneration * one_health * 2 / 3 +
           gain.armour * one_health * foes_in_reach * 3 / 4;
}

int turns_to_go(const Situation& situation) {
    return situation.menace == 0 ? 0 : 1 + situation.toll / situation.menace;
}

// Adds up the impacts on one foe.
struct FoeAppraisal {
    const Situation& situation;
    const Foe& foe;
    int chance = 100;  // Of the impact at hand.
    Worth damage = 0;
    Worth other = 0;
    bool interrupts = false;
    std::vector<StatusId> gained{};

    Worth remaining_harm() const {
        return std::min(foe.menace * foe.actor.health * one_health / situation.pace, 40 * one_health);
    }

    void operator()(const impact::Harm& harm) { damage += harm.mean * chance / 100; }

    void operator()(const impact::StatusGain& gain) {
        if (find_by(foe.actor.statuses, &Affliction::status, gain.status) != nullptr || !add_once(gained, gain.status))
            return;
        const StatusDef& def = situation.view.content()[gain.status];
        const Traits traits = def.passive.traits;
        const int turns = std::min(gain.turns, longest_useful_status);
        const int unmended = traits.has(Trait::stops_recovery) ? foe.actor.stats.regeneration.value : 0;
        const int wound = def.damage > 0 ? std::max(1, raised_by(def.damage, foe.actor.stats.frailty)) : 0;
        damage += (wound + unmended) * turns * one_health * 2 / 3 * chance / 100;
        const Stats& stats = def.passive.stats;
        int share = (stats.frailty - stats.speed - stats.might) / 2 - 8 * (stats.damage + stats.armour) -
                    2 * (stats.evasion + stats.accuracy);
        if (traits.has_any({Trait::helpless, Trait::charmed})) share = def.ends_on.empty() ? 120 : 60;
        else if (traits.has(Trait::afraid)) share = 60;
        else if (traits.has_any({Trait::confused, Trait::blind}) || (traits.has(Trait::rooted) && !foe.is_ranged))
            share = foe.gap > 1 ? 45 : 15;
        if (foe.is_awake()) other += std::min(foe.menace * turns * share / 100, remaining_harm()) * chance / 100;
        interrupts = interrupts || traits.has_any({Trait::helpless, Trait::afraid, Trait::charmed, Trait::confused});
    }

    void operator()(const impact::Move& move) {
        if (move.motion == Motion::blinked) return be_rid_of_it(40);
        if (move.motion == Motion::pulled) other += foe.is_ranged ? foe.menace * 2 : 0;
        if (move.motion != Motion::pushed || move.to == foe.actor.at) return;
        interrupts = true;
        if (!foe.actor.traits.has_any({Trait::flies, Trait::boss}) && !situation.view.is_safe(move.to))
            damage += 2 * one_health;
        if (foe.gap == 1 && !foe.is_ranged) other += foe.blow * distance(foe.actor.at, move.to) / 3;
    }

    void be_rid_of_it(int share) {
        if (foe.is_awake() && !foe.actor.traits.has(Trait::boss)) other += remaining_harm() * share / 100;
    }
    void operator()(const impact::Calm& calm) { be_rid_of_it(calm.sleeps ? 60 : 25); }
    void operator()(const impact::Healing& healing) {
        damage -= std::min(healing.mean, (foe.actor.stats.health - foe.actor.health) * one_health);
    }
    void operator()(const impact::ManaChange& /*change*/) {}
    void operator()(const impact::ResourceChange& change) {
        const Stock* held = find_by(foe.actor.resources, &Stock::resource, change.resource);
        const int points = std::max(change.amount, held == nullptr ? 0 : -held->count);
        const int frailty = situation.view.content()[change.resource].per_point.frailty;
        other += foe.menace * longest_useful_status * 2 * points * frailty / 100 * chance / 100;
    }
    void operator()(const impact::StatusEnd& /*end*/) {}
    void operator()(const impact::Summons& /*summons*/) {}

    Worth total() const {
        if (damage + other == 0 || foe.actor.stats.frailty <= -100) return 0;
        const bool kills = damage >= (foe.actor.health + 1) * one_health;
        return worth_of_damage(situation, foe, damage) + (kills ? 0 : other) +
               (kills || interrupts ? worth_of_interrupting(situation, foe) : 0);
    }
};

// The same, for the hero.
struct OwnAppraisal {
    const Situation& situation;

    const SeenActor& me() const { return situation.hero.body; }
    bool is_at_deaths_door() const {
        return me().health <= situation.worst_turn + me().stats.health / 10 ||
               autoplay::is_wasting_away(situation.view);
    }

    Worth operator()(const impact::Harm& harm) const { return -harm.mean * (is_at_deaths_door() ? 8 : 2); }

    Worth operator()(const impact::Healing& healing) const {
        const Worth healed = std::min(healing.mean, (me().stats.health - me().health) * one_health);
        if (is_at_deaths_door() && healed > situation.worst_turn * one_health / 3) return healed * 6;
        return situation.is_desperate ? healed / 2 : healed / 5;
    }

    Worth operator()(const impact::ManaChange& change) const {
        const int gained = std::min<int>(change.amount, me().stats.mana - situation.hero.mana);
        if (situation.hero.elements.empty() || situation.menace == 0) return 0;
        return gained * situation.menace / (situation.hero.mana < 3 ? 5 : 12);
    }

    Worth operator()(const impact::StatusGain& given) const {
        const StatusDef& def = situation.view.content()[given.status];
        if (def.harmful)
            return -(def.damage * given.turns * one_health +
                     (def.passive.traits.has(Trait::helpless) ? situation.menace * given.turns : one_health / 2));
        if (find_by(me().statuses, &Affliction::status, given.status) != nullptr || situation.menace == 0) return 0;
        const bool is_close =
            std::ranges::any_of(situation.foes, [](const Foe& foe) { return foe.is_awake() && foe.gap <= 2; });
        const int turns = std::min({given.turns, 10, turns_to_go(situation)});
        const int in_reach = given.turns > 4 ? std::max(1, situation.adjacent) : situation.adjacent;
        Worth each = worth_of_stats(situation, def.passive.stats, in_reach);
        if (def.passive.traits.has_any({Trait::unerring, Trait::piercing})) each += situation.menace / 8;
        if (def.passive.traits.has(Trait::invisible)) each += situation.menace / 6;
        if (!def.passive.triggers.empty() && situation.adjacent > 0) each += situation.menace / 5;
        return is_close ? each * turns : 0;
    }

    Worth operator()(const impact::StatusEnd& end) const {
        const Affliction* held = find_by(me().statuses, &Affliction::status, end.status);
        return held == nullptr ? 0 : situation.view.content()[end.status].damage * held->turns * one_health / 2;
    }

    Worth operator()(const impact::Move& move) const {
        const bool escapes = move.motion == Motion::blinked && situation.menace > 0 && is_at_deaths_door();
        return escapes ? me().stats.health * one_health * 3 / 2 : 0;
    }

    Worth operator()(const impact::Summons& summons) const {
        const Body& ally = situation.view.content()[summons.monster].body;
        const Worth sturdiness = ally.health * one_health * 100 / std::max(25, 100 + ally.passive.stats.frailty);
        return std::min(situation.toll / 2, sturdiness + 2 * mean_of(ally.weapon.damage)) /
               (1 + count_of(situation.friends));
    }

    Worth operator()(const impact::Calm& /*calm*/) const { return 0; }
    Worth operator()(const impact::ResourceChange& change) const {
        return worth_of_points(situation, change.resource, change.amount);
    }
};

// Plain blows are weighed without the triggers that they set off, so powers are too.
bool counts_for(const Impact& impact, ActorId who) { return impact.who == who && impact.origin != HarmOrigin::trigger; }

Worth worth_against(const Situation& situation, const Foe& foe, const Forecast& forecast) {
    FoeAppraisal appraisal{situation, foe};
    for (const Impact& impact : forecast.impacts) {
        if (!counts_for(impact, foe.actor.id)) continue;
        appraisal.chance = impact.chance;
        std::visit(appraisal, impact.what);
    }
    return appraisal.total();
}

Worth worth_to_own_side(const Situation& situation, const Forecast& forecast) {
    Worth worth = 0;
    for (const Impact& impact : forecast.impacts)
        if (counts_for(impact, situation.hero.body.id))
            worth += std::visit(OwnAppraisal{situation}, impact.what) * impact.chance / 100;
    for (const SeenActor& other : situation.friends)
        if (contains(forecast.cells, other.at)) worth -= other.side == Side::neutral ? 100 * one_health : one_health;
    return worth;
}

Point landing_of(const Situation& situation, const Forecast& forecast) {
    Point landing = situation.hero.body.at;
    for (const Impact& impact : forecast.impacts)
        if (const auto* move = std::get_if<impact::Move>(&impact.what);
            move != nullptr && counts_for(impact, situation.hero.body.id))
            landing = move->to;
    return landing;
}

}  // namespace

Worth worth_of_points(const Situation& situation, ResourceId resource, int amount) {
    const Content& content = situation.view.content();
    const Stock* held = find_by(situation.hero.body.resources, &Stock::resource, resource);
    const int before = held == nullptr ? 0 : held->count.value;
    const int change = std::clamp<int>(before + amount, 0, content[resource].most) - before;
    const bool is_spendable = std::ranges::any_of(situation.view.skills(), [&](const SeenSkill& skill) {
        const auto& cost = content[skill.ability].spends;
        return cost && cost->resource == resource;
    });
    const Worth while_held = worth_of_stats(situation, content[resource].per_point, situation.adjacent) *
                             std::min(turns_to_go(situation), longest_useful_status);
    return change * (while_held + (is_spendable ? situation.menace / 10 : 0));
}

Worth worth_of_blow(const Situation& situation, const Foe& foe) {
    const Odds& odds = foe.duel.mine;
    if (odds.percent == 0 || odds.most == 0) return 0;
    const Worth blows = worth_of_damage(situation, foe, odds.least * one_health) +
                        worth_of_damage(situation, foe, odds.most * one_health);
    const bool surely_kills = odds.least >= foe.actor.health;
    return (blows / 2 + (surely_kills ? worth_of_interrupting(situation, foe) : 0)) * odds.percent / 100;
}

ScoredAction appraise(const Situation& situation, const Action& action, Worth price) {
    const Verdict verdict = situation.view.check(action);
    if (!verdict.accepted()) return {};
    const Forecast forecast = situation.view.forecast(action);
    Worth worth = worth_to_own_side(situation, forecast) - price;
    for (const Foe& foe : situation.foes) worth += worth_against(situation, foe, forecast);
    if (worth <= 0) return {};
    return {action, verdict.cost == 0 ? worth : worth - situation.peril(landing_of(situation, forecast))};
}

}  // namespace ark::bots
