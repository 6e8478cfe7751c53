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
    Worth saved = 0;
    for (const Threat& threat : situation.threats)
        if (threat.from == foe.actor.id && threat.at == situation.hero.body.at) saved = situation.peril(threat.at);
    return saved;
}

// Adds up what a list of effects does to one foe.
struct FoeAppraisal {
    const Situation& situation;
    const Foe& foe;
    int percent;
    int bonus;
    Worth damage = 0;
    Worth other = 0;
    bool interrupts = false;

    Worth remaining_harm() const {
        return std::min(foe.menace * foe.actor.health * one_health / situation.pace, 40 * one_health);
    }

    void operator()(const effect::Damage& effect_kind) {
        const Worth force = (mean_of(effect_kind.amount) + bonus * one_health) * percent / 100;
        const int share = situation.view.susceptibility(foe.actor.id, effect_kind.element);
        if (share > 0)
            damage += std::max(one_health,
                               force * share / 100 - (effect_kind.element ? 0 : foe.actor.stats.armour * one_health));
    }

    void operator()(const effect::Strike& effect_kind) {
        const Odds& odds = foe.duel.mine;
        if (!odds.blocked)
            damage +=
                (effect_kind.sure ? 100 : odds.percent) * (odds.least + odds.most) / 2 * effect_kind.percent / 100;
    }

    void operator()(const effect::Afflict& effect_kind) {
        const StatusDef& def = situation.view.content()[effect_kind.status];
        const Traits traits = def.passive.traits;
        const bool is_boss = foe.actor.traits.has(Trait::boss);
        if (!foe.actor.kind || find_by(foe.actor.statuses, &Affliction::status, effect_kind.status) != nullptr) return;
        if (contains(situation.view.content()[*foe.actor.kind].body.passive.prevents, effect_kind.status)) return;
        if (def.element && situation.view.susceptibility(foe.actor.id, def.element) == 0) return;
        if (is_boss && traits.has_any({Trait::afraid, Trait::charmed})) return;
        const int turns =
            is_boss && traits.has(Trait::helpless) ? 1 : std::min<int>(effect_kind.turns, longest_useful_status);
        damage += def.damage * turns * one_health * 2 / 3;
        int share = -def.passive.stats.speed / 2 - 8 * def.passive.stats.damage - 8 * def.passive.stats.armour;
        if (traits.has_any({Trait::helpless, Trait::charmed})) share = def.ends_on.empty() ? 120 : 60;
        else if (traits.has(Trait::afraid)) share = 60;
        else if (traits.has_any({Trait::confused, Trait::blind}) || (traits.has(Trait::rooted) && !foe.is_ranged))
            share = foe.gap > 1 ? 45 : 15;
        if (foe.is_awake()) other += std::min(foe.menace * turns * share / 100, remaining_harm());
        interrupts = interrupts || traits.has_any({Trait::helpless, Trait::afraid, Trait::charmed, Trait::confused});
    }

    void operator()(const effect::Push& effect_kind) {
        if (foe.actor.traits.has(Trait::steady)) return;
        if (effect_kind.distance < 0) {
            other += foe.is_ranged ? foe.menace * 2 : 0;
            return;
        }
        const Point step = step_towards(situation.hero.body.at, foe.actor.at);
        for (int i = 1; i <= effect_kind.distance; ++i) {
            const Point cell = foe.actor.at + step * i;
            const auto terrain = situation.view.terrain(cell);
            if (!terrain || situation.view.content()[*terrain].is.has(Ground::solid) || situation.view.actor_at(cell)) {
                damage += situation.view.content().tuning.slam_damage * one_health;
                return;
            }
            interrupts = true;
            const bool is_grounded = !foe.actor.traits.has_any({Trait::flies, Trait::boss});
            if (is_grounded && situation.view.content()[*terrain].is.has(Ground::chasm))
                damage += foe.actor.health * one_health;
            else if (is_grounded && !situation.view.is_safe(cell)) damage += 2 * one_health;
            if (foe.gap == 1 && !foe.is_ranged) other += foe.blow / 3;
        }
    }

    void be_rid_of_it(int share) {
        if (foe.is_awake() && !foe.actor.traits.has(Trait::boss)) other += remaining_harm() * share / 100;
    }
    void operator()(const effect::Lull& effect_kind) { be_rid_of_it(effect_kind.sleep ? 60 : 25); }
    void operator()(const effect::Blink& /*effect_kind*/) { be_rid_of_it(40); }
    void operator()(const auto& /*effect_kind*/) {}

    Worth total() const {
        const bool kills = damage >= (foe.actor.health + 1) * one_health;
        return worth_of_damage(situation, foe, damage) + (kills ? 0 : other) +
               (kills || interrupts ? worth_of_interrupting(situation, foe) : 0);
    }
};

// The same, for the hero.
struct OwnAppraisal {
    const Situation& situation;
    int bonus;

    const SeenActor& me() const { return situation.hero.body; }
    bool is_at_deaths_door() const {
        return me().health <= situation.worst_turn + me().stats.health / 10 ||
               autoplay::is_wasting_away(situation.view);
    }

    Worth operator()(const effect::Damage& effect_kind) const {
        return -(mean_of(effect_kind.amount) + bonus * one_health) *
               situation.view.susceptibility(me().id, effect_kind.element) / 100 * (is_at_deaths_door() ? 8 : 2);
    }

    Worth operator()(const effect::Heal& effect_kind) const {
        const Worth healed = std::min(mean_of(effect_kind.amount) + me().stats.health * effect_kind.percent,
                                      (me().stats.health - me().health) * one_health);
        if (is_at_deaths_door() && healed > situation.worst_turn * one_health / 3) return healed * 6;
        return situation.is_desperate ? healed / 2 : healed / 5;
    }

    Worth operator()(const effect::Mana& effect_kind) const {
        const int gained = std::min<int>(effect_kind.amount, me().stats.mana - situation.hero.mana);
        if (situation.hero.elements.empty() || situation.menace == 0) return 0;
        return gained * situation.menace / (situation.hero.mana < 3 ? 5 : 12);
    }

    Worth operator()(const effect::Afflict& effect_kind) const {
        const StatusDef& def = situation.view.content()[effect_kind.status];
        if (def.harmful)
            return -(def.damage * effect_kind.turns * one_health +
                     (def.passive.traits.has(Trait::helpless) ? situation.menace * effect_kind.turns : one_health / 2));
        if (find_by(me().statuses, &Affliction::status, effect_kind.status) != nullptr || situation.menace == 0)
            return 0;
        const Stats& gain = def.passive.stats;
        const bool is_close =
            std::ranges::any_of(situation.foes, [](const Foe& foe) { return foe.is_awake() && foe.gap <= 2; });
        const int turns = std::min({effect_kind.turns.value, 10, 1 + situation.toll / situation.menace});
        Worth each =
            situation.menace *
                (gain.speed / 2 + gain.accuracy * 3 + (gain.damage * 4000 + gain.spell_power * 2000) / situation.pace) /
                100 +
            gain.regeneration * one_health * 2 / 3 +
            gain.armour * one_health * (effect_kind.turns > 4 ? std::max(1, situation.adjacent) : situation.adjacent) *
                3 / 4;
        if (def.passive.traits.has(Trait::invisible)) each += situation.menace / 6;
        if (!def.passive.triggers.empty() && situation.adjacent > 0) each += situation.menace / 5;
        return is_close ? each * turns : 0;
    }

    Worth operator()(const effect::Cure& effect_kind) const {
        return effect_kind.boons || effect_kind.status ? 0 : autoplay::wounds_to_come(situation.view) * one_health / 2;
    }
    Worth operator()(const effect::Blink& /*effect_kind*/) const {
        return situation.menace > 0 && is_at_deaths_door() ? me().stats.health * one_health * 3 / 2 : 0;
    }
    Worth operator()(const auto& /*effect_kind*/) const { return 0; }
};

bool reaches(const Effect& effect, const Situation& situation, const std::vector<Point>& cells, Point cell) {
    if (effect.on == Whom::self) return within_radius(situation.hero.body.at, cell, effect.radius);
    return std::ranges::any_of(cells, [&](Point aimed) { return within_radius(aimed, cell, effect.radius); });
}

bool holds_for(const Effect& effect, const SeenActor& target) {
    if (!effect.when || !effect.when->target_under) return true;
    return find_by(target.statuses, &Affliction::status, *effect.when->target_under) != nullptr;
}

Worth worth_against(const Situation& situation, const Foe& foe, const Option& option, const Effects& effects,
                    const std::vector<Point>& cells) {
    FoeAppraisal appraisal{situation, foe, option.percent, option.bonus};
    for (const Effect& effect : effects)
        if (effect.spares != Spares::enemies && reaches(effect, situation, cells, foe.actor.at) &&
            holds_for(effect, foe.actor))
            std::visit(appraisal, effect.do_);
    if (appraisal.damage + appraisal.other == 0) return 0;
    const bool is_magic =
        std::holds_alternative<action::Cast>(option.action) || std::holds_alternative<action::Use>(option.action);
    return is_magic && foe.actor.traits.has(Trait::reflects) ? -2 * appraisal.damage - one_health : appraisal.total();
}

Worth worth_to_own_side(const Situation& situation, const Effect& effect, int bonus, const std::vector<Point>& cells) {
    Worth worth = 0;
    if (const auto* spawn = std::get_if<effect::Spawn>(&effect.do_); spawn != nullptr && situation.friends.empty())
        worth += std::min(situation.toll / 2, situation.view.content()[spawn->monster].body.health * one_health);
    if (effect.spares == Spares::self || effect.spares == Spares::friends) return worth;
    if (reaches(effect, situation, cells, situation.hero.body.at) && holds_for(effect, situation.hero.body))
        worth += std::visit(OwnAppraisal{situation, bonus}, effect.do_);
    for (const SeenActor& other : situation.friends)
        if (effect.spares != Spares::enemies && reaches(effect, situation, cells, other.at))
            worth -= other.side == Side::neutral ? 100 * one_health : one_health;
    return worth;
}

Point landing_of(const Situation& situation, const Effects& effects, const std::vector<Point>& cells) {
    const Point here = situation.hero.body.at;
    const auto dashes = [](const Effect& effect) { return std::holds_alternative<effect::Dash>(effect.do_); };
    if (cells.empty() || std::ranges::none_of(effects, dashes)) return here;
    return situation.foe_at(cells.front()) != nullptr ? cells.front() + step_towards(cells.front(), here)
                                                      : cells.front();
}

}  // namespace

Worth worth_of_blow(const Situation& situation, const Foe& foe) {
    const Odds& odds = foe.duel.mine;
    if (odds.percent == 0 || odds.most == 0) return 0;
    const Worth blows = worth_of_damage(situation, foe, odds.least * one_health) +
                        worth_of_damage(situation, foe, odds.most * one_health);
    const bool surely_kills = odds.least >= foe.actor.health;
    return (blows / 2 + (surely_kills ? worth_of_interrupting(situation, foe) : 0)) * odds.percent / 100;
}

ScoredAction appraise(const Situation& situation, const Option& option) {
    const Effects* effects = situation.view.effects_of(option.action);
    const Verdict verdict = situation.view.check(option.action);
    if (effects == nullptr || !verdict.accepted()) return {};
    const std::vector<Point> cells = situation.view.preview(option.action);
    Worth worth = -option.price;
    for (const Foe& foe : situation.foes) worth += worth_against(situation, foe, option, *effects, cells);
    for (const Effect& effect : *effects) worth += worth_to_own_side(situation, effect, option.bonus, cells);
    if (worth <= 0) return {};
    return {option.action, verdict.cost == 0 ? worth : worth - situation.peril(landing_of(situation, *effects, cells))};
}

}  // namespace ark::bots
