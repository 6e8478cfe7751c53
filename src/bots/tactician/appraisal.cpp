#include "bots/tactician/appraisal.hpp"

#include "base/lists.hpp"
#include "bots/wounds.hpp"

namespace ark::bots {
namespace {

constexpr int longest_useful_status = 5;

// Damage is worth the turns of fighting that it saves; a kill also stops this turn's blow.
Worth worth_of_damage(const Fight& fight, const Foe& foe, Worth damage) {
    const Worth health = foe.actor.health * one_health;
    const Worth stakes = foe.is_awake() ? (foe.menace + fight.menace) / 2 : foe.menace;
    const int frailty = std::clamp(100 + 60 * fight.pace / health, 100, 160);
    const Worth progress =
        static_cast<Worth>(std::int64_t{std::min(damage, health)} * stakes / fight.pace) * frailty / 100;
    return progress + (damage >= health ? foe.menace : 0);
}

// Its announced blow, if that covers the hero and would be stopped.
Worth worth_of_interrupting(const Fight& fight, const Foe& foe) {
    Worth saved = 0;
    for (const Threat& threat : fight.threats)
        if (threat.from == foe.actor.id && threat.at == fight.hero.body.at) saved = fight.peril(threat.at);
    return saved;
}

// Adds up what a list of effects does to one foe.
struct FoeAppraisal {
    const Fight& fight;
    const Foe& foe;
    int percent;
    int bonus;
    Worth damage = 0;
    Worth other = 0;
    bool interrupts = false;

    Worth remaining_harm() const {
        return std::min(foe.menace * foe.actor.health * one_health / fight.pace, 40 * one_health);
    }

    void operator()(const deed::Damage& deed) {
        const Worth force = (mean_of(deed.amount) + bonus * one_health) * percent / 100;
        const int share = fight.view.susceptibility(foe.actor.id, deed.element);
        if (share > 0)
            damage +=
                std::max(one_health, force * share / 100 - (deed.element ? 0 : foe.actor.stats.armour * one_health));
    }

    void operator()(const deed::Strike& deed) {
        const Odds& odds = foe.duel.mine;
        if (!odds.blocked)
            damage += (deed.sure ? 100 : odds.percent) * (odds.least + odds.most) / 2 * deed.percent / 100;
    }

    void operator()(const deed::Afflict& deed) {
        const StatusDef& def = fight.view.content()[deed.status];
        const Traits traits = def.passive.traits;
        const bool is_boss = foe.actor.traits.has(Trait::boss);
        if (!foe.actor.kind || find_by(foe.actor.statuses, &Affliction::status, deed.status) != nullptr) return;
        if (contains(fight.view.content()[*foe.actor.kind].body.passive.prevents, deed.status)) return;
        if (def.element && fight.view.susceptibility(foe.actor.id, def.element) == 0) return;
        if (is_boss && traits.has_any({Trait::afraid, Trait::charmed})) return;
        const int turns = is_boss && traits.has(Trait::helpless) ? 1 : std::min<int>(deed.turns, longest_useful_status);
        damage += def.damage * turns * one_health * 2 / 3;
        int share = -def.passive.stats.speed / 2 - 8 * def.passive.stats.damage - 8 * def.passive.stats.armour;
        if (traits.has_any({Trait::helpless, Trait::charmed})) share = def.ends_on.empty() ? 120 : 60;
        else if (traits.has(Trait::afraid)) share = 60;
        else if (traits.has_any({Trait::confused, Trait::blind}) || (traits.has(Trait::rooted) && !foe.is_ranged))
            share = foe.gap > 1 ? 45 : 15;
        if (foe.is_awake()) other += std::min(foe.menace * turns * share / 100, remaining_harm());
        interrupts = interrupts || traits.has_any({Trait::helpless, Trait::afraid, Trait::charmed, Trait::confused});
    }

    void operator()(const deed::Push& deed) {
        if (foe.actor.traits.has(Trait::steady)) return;
        if (deed.distance < 0) {
            other += foe.is_ranged ? foe.menace * 2 : 0;
            return;
        }
        const Point step = step_towards(fight.hero.body.at, foe.actor.at);
        for (int i = 1; i <= deed.distance; ++i) {
            const Point cell = foe.actor.at + step * i;
            const auto terrain = fight.view.terrain(cell);
            if (!terrain || fight.view.content()[*terrain].is.has(Ground::solid) || fight.view.actor_at(cell)) {
                damage += fight.view.content().tuning.slam_damage * one_health;
                return;
            }
            interrupts = true;
            const bool is_grounded = !foe.actor.traits.has_any({Trait::flies, Trait::boss});
            if (is_grounded && fight.view.content()[*terrain].is.has(Ground::chasm))
                damage += foe.actor.health * one_health;
            else if (is_grounded && !fight.view.is_safe(cell)) damage += 2 * one_health;
            if (foe.gap == 1 && !foe.is_ranged) other += foe.blow / 3;
        }
    }

    void be_rid_of_it(int share) {
        if (foe.is_awake() && !foe.actor.traits.has(Trait::boss)) other += remaining_harm() * share / 100;
    }
    void operator()(const deed::Lull& deed) { be_rid_of_it(deed.sleep ? 60 : 25); }
    void operator()(const deed::Blink& /*deed*/) { be_rid_of_it(40); }
    void operator()(const auto& /*deed*/) {}

    Worth total() const {
        const bool kills = damage >= (foe.actor.health + 1) * one_health;
        return worth_of_damage(fight, foe, damage) + (kills ? 0 : other) +
               (kills || interrupts ? worth_of_interrupting(fight, foe) : 0);
    }
};

// The same, for the hero.
struct OwnAppraisal {
    const Fight& fight;
    int bonus;

    const SeenActor& me() const { return fight.hero.body; }
    bool is_at_deaths_door() const {
        return me().health <= fight.worst_turn + me().stats.health / 10 || is_wasting_away(fight.view);
    }

    Worth operator()(const deed::Damage& deed) const {
        return -(mean_of(deed.amount) + bonus * one_health) * fight.view.susceptibility(me().id, deed.element) / 100 *
               (is_at_deaths_door() ? 8 : 2);
    }

    Worth operator()(const deed::Heal& deed) const {
        const Worth healed = std::min(mean_of(deed.amount) + me().stats.health * deed.percent,
                                      (me().stats.health - me().health) * one_health);
        if (is_at_deaths_door() && healed > fight.worst_turn * one_health / 3) return healed * 6;
        return fight.is_desperate ? healed / 2 : healed / 5;
    }

    Worth operator()(const deed::Mana& deed) const {
        const int gained = std::min<int>(deed.amount, me().stats.mana - fight.hero.mana);
        if (fight.hero.elements.empty() || fight.menace == 0) return 0;
        return gained * fight.menace / (fight.hero.mana < 3 ? 5 : 12);
    }

    Worth operator()(const deed::Afflict& deed) const {
        const StatusDef& def = fight.view.content()[deed.status];
        if (def.harmful)
            return -(def.damage * deed.turns * one_health +
                     (def.passive.traits.has(Trait::helpless) ? fight.menace * deed.turns : one_health / 2));
        if (find_by(me().statuses, &Affliction::status, deed.status) != nullptr || fight.menace == 0) return 0;
        const Stats& gain = def.passive.stats;
        const bool is_close =
            std::ranges::any_of(fight.foes, [](const Foe& foe) { return foe.is_awake() && foe.gap <= 2; });
        const int turns = std::min({deed.turns.value, 10, 1 + fight.toll / fight.menace});
        Worth each =
            fight.menace *
                (gain.speed / 2 + gain.accuracy * 3 + (gain.damage * 4000 + gain.spell_power * 2000) / fight.pace) /
                100 +
            gain.regeneration * one_health * 2 / 3 +
            gain.armour * one_health * (deed.turns > 4 ? std::max(1, fight.adjacent) : fight.adjacent) * 3 / 4;
        if (def.passive.traits.has(Trait::invisible)) each += fight.menace / 6;
        if (!def.passive.triggers.empty() && fight.adjacent > 0) each += fight.menace / 5;
        return is_close ? each * turns : 0;
    }

    Worth operator()(const deed::Cure& deed) const {
        return deed.boons || deed.status ? 0 : wounds_to_come(fight.view) * one_health / 2;
    }
    Worth operator()(const deed::Blink& /*deed*/) const {
        return fight.menace > 0 && is_at_deaths_door() ? me().stats.health * one_health * 3 / 2 : 0;
    }
    Worth operator()(const auto& /*deed*/) const { return 0; }
};

bool reaches(const Effect& effect, const Fight& fight, const std::vector<Point>& cells, Point cell) {
    if (effect.on == Whom::self) return within_radius(fight.hero.body.at, cell, effect.radius);
    return std::ranges::any_of(cells, [&](Point aimed) { return within_radius(aimed, cell, effect.radius); });
}

bool holds_for(const Effect& effect, const SeenActor& target) {
    if (!effect.when || !effect.when->target_under) return true;
    return find_by(target.statuses, &Affliction::status, *effect.when->target_under) != nullptr;
}

Worth worth_against(const Fight& fight, const Foe& foe, const Option& option, const Effects& effects,
                    const std::vector<Point>& cells) {
    FoeAppraisal appraisal{fight, foe, option.percent, option.bonus};
    for (const Effect& effect : effects)
        if (effect.spares != Spares::enemies && reaches(effect, fight, cells, foe.actor.at) &&
            holds_for(effect, foe.actor))
            std::visit(appraisal, effect.do_);
    if (appraisal.damage + appraisal.other == 0) return 0;
    const bool is_magic =
        std::holds_alternative<action::Cast>(option.action) || std::holds_alternative<action::Use>(option.action);
    return is_magic && foe.actor.traits.has(Trait::reflects) ? -2 * appraisal.damage - one_health : appraisal.total();
}

Worth worth_to_own_side(const Fight& fight, const Effect& effect, int bonus, const std::vector<Point>& cells) {
    Worth worth = 0;
    if (const auto* spawn = std::get_if<deed::Spawn>(&effect.do_); spawn != nullptr && fight.friends.empty())
        worth += std::min(fight.toll / 2, fight.view.content()[spawn->monster].body.health * one_health);
    if (effect.spares == Spares::self || effect.spares == Spares::friends) return worth;
    if (reaches(effect, fight, cells, fight.hero.body.at) && holds_for(effect, fight.hero.body))
        worth += std::visit(OwnAppraisal{fight, bonus}, effect.do_);
    for (const SeenActor& other : fight.friends)
        if (effect.spares != Spares::enemies && reaches(effect, fight, cells, other.at))
            worth -= other.side == Side::neutral ? 100 * one_health : one_health;
    return worth;
}

Point landing_of(const Fight& fight, const Effects& effects, const std::vector<Point>& cells) {
    const Point here = fight.hero.body.at;
    const auto dashes = [](const Effect& effect) { return std::holds_alternative<deed::Dash>(effect.do_); };
    if (cells.empty() || std::ranges::none_of(effects, dashes)) return here;
    return fight.foe_at(cells.front()) != nullptr ? cells.front() + step_towards(cells.front(), here) : cells.front();
}

}  // namespace

Worth worth_of_blow(const Fight& fight, const Foe& foe) {
    const Odds& odds = foe.duel.mine;
    if (odds.percent == 0 || odds.most == 0) return 0;
    const Worth blows =
        worth_of_damage(fight, foe, odds.least * one_health) + worth_of_damage(fight, foe, odds.most * one_health);
    const bool surely_kills = odds.least >= foe.actor.health;
    return (blows / 2 + (surely_kills ? worth_of_interrupting(fight, foe) : 0)) * odds.percent / 100;
}

Choice appraise(const Fight& fight, const Option& option) {
    const Effects* effects = fight.view.effects_of(option.action);
    const Verdict verdict = fight.view.check(option.action);
    if (effects == nullptr || !verdict.accepted()) return {};
    const std::vector<Point> cells = fight.view.preview(option.action);
    Worth worth = -option.price;
    for (const Foe& foe : fight.foes) worth += worth_against(fight, foe, option, *effects, cells);
    for (const Effect& effect : *effects) worth += worth_to_own_side(fight, effect, option.bonus, cells);
    if (worth <= 0) return {};
    return {option.action, verdict.cost == 0 ? worth : worth - fight.peril(landing_of(fight, *effects, cells))};
}

}  // namespace ark::bots
