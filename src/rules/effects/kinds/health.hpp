#pragma once

#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/loss_limit.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/at_once.hpp"
#include "rules/effects/kinds/kind.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

// The kinds of effect that hurt, heal, and give or end statuses.
namespace ark::rules {

template <class AnyActor>
int strengthened(int roll, const SourceOf<AnyActor>& source) {
    return (roll + source.bonus) * source.percent / 100;
}

// What a roll of a `damage` effect takes from the target.
template <class AnyActor>
int damage_from(ReadContext context, const effect::Damage& damage, const SourceOf<AnyActor>& source,
                const Actor& target, int roll) {
    int amount = strengthened(roll, source);
    if (source.actor != nullptr && source.actor != &target)
        amount = boosted(context, *source.actor, damage.element, amount);
    if (source.surprises && source.actor != nullptr) amount = with_surprise(context, *source.actor, target, amount);
    return softened(context, target, amount, damage.element, !damage.element, source.actor);
}

// As when a creature stands in fire or gas.
inline bool is_of_the_ground(const EffectSource& source) {
    return source.actor == nullptr &&
           (std::holds_alternative<TerrainId>(source.cause) || std::holds_alternative<CloudId>(source.cause));
}

template <>
struct Kind<effect::Damage> : OnCell {
    static Spread spread(const effect::Damage& damage) { return {.conducts = damage.element}; }
    static void apply(const effect::Damage& damage, const Application& on) {
        if (on.creature != nullptr) {
            EffectSource harming = on.source;
            harming.element = damage.element;
            harming.drains = damage.drain > 0;
            // Worked out first: water on the skin still counts against the spark that dries it.
            const int roll = on.game.state.dice.roll(damage.amount);
            const int amount = is_of_the_ground(on.source)
                                   ? lingering_damage(on.game, *on.creature, strengthened(roll, on.source),
                                                      damage.element, !damage.element)
                                   : damage_from(on.game, damage, on.source, *on.creature, roll);
            if (damage.element) end_statuses_by(on.game, *on.creature, *damage.element);
            const int taken = harm(on.game, *on.creature, amount, harming);
            if (on.source.actor != nullptr && damage.drain > 0)
                heal(on.game, *on.source.actor, (taken * damage.drain + 99) / 100);
        }
        if (!damage.element) return;
        afterwards(on.game, [&game = on.game, cell = on.cell, element = *damage.element, source = on.source] {
            touch(game, cell, element, source);
        });
    }
    static void forecast(const effect::Damage& damage, const Prediction& on) {
        on.forecaster.endanger(on.cell);
        if (on.creature != nullptr) {
            ForecastSource harming = on.source;
            harming.element = damage.element;
            const auto at_worst = [&](int roll) {
                return on.creature->greatest([&](const Actor& form) {
                    return damage_from(on.forecaster.context(), damage, on.source, form, roll);
                });
            };
            const int most = at_worst(damage.amount.high);
            const impact::Harm wound{most, (at_worst(damage.amount.low) + most) * 50};
            if (damage.element) on.forecaster.end_statuses_by(*on.creature, *damage.element);
            on.forecaster.harm(*on.creature, wound, harming);
        }
        if (damage.element) on.forecaster.touch(on.cell, *damage.element, on.source);
    }
    static Wording describe(const effect::Damage& damage, const WordingContext& context) {
        wording::Phrase dealt =
            phrase(damage.element ? "damage_of" : "damage", {{"amount", context.scaled(damage.amount)}});
        if (damage.element) dealt.arguments.push_back({"element", context.noun(*damage.element)});
        if (damage.drain == 0) return {.clauses = {dealt}};
        return reads("drain", {{"damage", std::vector{dealt}}, {"percent", damage.drain.value}});
    }
};

template <>
struct Kind<effect::Strike> : OnCell {
    static void apply(const effect::Strike& blow, const Application& on) {
        Actor* attacker = on.source.actor;
        if (attacker == nullptr || on.creature == nullptr || attacker == on.creature) return;
        strike(on.game, *attacker, *on.creature, {weapon_of(*attacker), blow.percent, blow.sure, on.source.announced});
    }
    static void forecast(const effect::Strike& blow, const Prediction& on) {
        const Actor* attacker = on.source.actor;
        if (attacker == nullptr || (on.creature != nullptr && on.creature->actor == attacker)) return;
        on.forecaster.endanger(on.cell);
        if (on.creature == nullptr) return;
        on.forecaster.strike(*attacker, *on.creature,
                             {weapon_of(*attacker), blow.percent, blow.sure, on.source.announced});
    }
    static Wording describe(const effect::Strike& blow, const WordingContext& /*context*/) {
        return reads(blow.sure ? "strike_sure" : "strike", {{"percent", blow.percent.value}});
    }
};

template <>
struct Kind<effect::Perish> : OnCreature {
    static void apply(const effect::Perish& /*perish*/, const Application& on) {
        if (on.game.state.ending) return;
        // A hero who had no warning of it loses only what fairness allows.
        if (on.creature->is_hero() && !may_lose(on.game, *on.creature, on.creature->health)) {
            EffectSource doom = on.source;
            doom.announced = true;
            harm(on.game, *on.creature, on.creature->health, doom);
            return;
        }
        slay(on.game, *on.creature, on.source.cause, on.source.actor == on.creature ? nullptr : on.source.actor);
    }
    static void forecast(const effect::Perish& /*perish*/, const Prediction& on) {
        on.forecaster.destroy(*on.creature, on.source.actor == on.creature->actor ? nullptr : on.source.actor);
    }
    static Wording describe(const effect::Perish& /*perish*/, const WordingContext& /*context*/) {
        return plainly_own(reads("perish"));
    }
};

template <>
struct Kind<effect::Heal> : OnCreature {
    static void apply(const effect::Heal& healing, const Application& on) {
        const int rolled =
            healing.amount.high > 0 ? strengthened(on.game.state.dice.roll(healing.amount), on.source) : 0;
        heal(on.game, *on.creature, rolled + on.creature->stats().health * healing.percent / 100, healing.clean);
    }
    static void forecast(const effect::Heal& healing, const Prediction& on) {
        const int both_ends =
            strengthened(healing.amount.low, on.source) + strengthened(healing.amount.high, on.source);
        const int share = on.creature->actor->stats().health * healing.percent;
        const int mean = (healing.amount.high > 0 ? both_ends * 50 : 0) + share;
        on.forecaster.note(*on.creature, impact::Healing{raised_by(mean, on.creature->actor->stats().healing)});
    }
    static Wording describe(const effect::Heal& healing, const WordingContext& context) {
        const std::string_view with_share = healing.amount.high > 0 ? "heal_both" : "heal_share";
        return reads(healing.percent > 0 ? with_share : "heal",
                     {{"amount", context.scaled(healing.amount)}, {"percent", healing.percent.value}});
    }
    static bool is_wasted(const effect::Heal& /*healing*/, ReadContext /*context*/, const Actor& /*monster*/,
                          const Actor& subject) {
        return subject.health == subject.stats().health;
    }
};

template <>
struct Kind<effect::Mana> : OnCreature {
    static void apply(const effect::Mana& gain, const Application& on) {
        if (!on.creature->is_hero()) return;
        int& mana = on.hero().mana;
        const int change = std::clamp<int>(mana + gain.amount, 0, on.creature->stats().mana) - mana;
        mana += change;
        if (change == 0) return;
        tell_hero<event::ManaChanged>(on.game, *on.creature, change,
                                      change < 0 ? drainer(on.game, on.source.actor, *on.creature) : std::nullopt);
    }
    static void forecast(const effect::Mana& gain, const Prediction& on) {
        if (on.creature->actor->is_hero()) on.forecaster.note(*on.creature, impact::ManaChange{gain.amount});
    }
    static Wording describe(const effect::Mana& gain, const WordingContext& /*context*/) {
        return reads(gain.amount < 0 ? "mana_lost" : "mana", {{"n", magnitude(gain.amount)}});
    }
};

template <>
struct Kind<effect::Resource> : OnCreature {
    static void apply(const effect::Resource& gain, const Application& on) {
        change_resource(on.game, *on.creature, gain.resource, gain.amount);
    }
    static void forecast(const effect::Resource& gain, const Prediction& on) {
        on.forecaster.change_resource(*on.creature, gain.resource, gain.amount);
    }
    static Wording describe(const effect::Resource& gain, const WordingContext& context) {
        const bool empties = -gain.amount >= context.content[gain.resource].most;
        const std::string_view loss = empties ? "resource_emptied" : "resource_lost";
        return reads(gain.amount < 0 ? loss : "resource",
                     {{"name", context.name(gain.resource)}, {"n", magnitude(gain.amount)}});
    }
    static bool is_wasted(const effect::Resource& gain, ReadContext context, const Actor& /*monster*/,
                          const Actor& subject) {
        return points_of(subject, gain.resource) == (gain.amount < 0 ? 0 : context.content[gain.resource].most.value);
    }
};

template <>
struct Kind<effect::Ready> : OnCreature {
    static void apply(const effect::Ready& ready, const Application& on) {
        for (Cooldown& cooldown : on.creature->cooldowns) cooldown.ready = std::max(0, cooldown.ready - ready.turns);
    }
    static void forecast(const effect::Ready& /*ready*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Ready& ready, const WordingContext& /*context*/) {
        return reads("ready", {{"n", ready.turns.value}});
    }
};

inline int status_turns(const Content& content, const effect::Afflict& given, const Actor* giver, const Actor& taker) {
    const StatusDef& def = content[given.status];
    if (giver == nullptr || giver == &taker || !def.harmful || def.passive.traits.has(Trait::helpless))
        return given.turns;
    return std::clamp(given.turns + giver->stats().status_turns, 1, decltype(given.turns)::high);
}

template <>
struct Kind<effect::Afflict> : OnCreature {
    static void apply(const effect::Afflict& given, const Application& on) {
        afflict(on.game, *on.creature, given.status,
                status_turns(on.game.content, given, on.source.actor, *on.creature), on.source.actor);
    }
    static void forecast(const effect::Afflict& given, const Prediction& on) {
        on.forecaster.afflict(
            *on.creature, given.status,
            status_turns(on.forecaster.context().content, given, on.source.actor, *on.creature->actor));
    }
    static Wording describe(const effect::Afflict& given, const WordingContext& context) {
        Wording wording = reads(context.content[given.status].harmful ? "afflict" : "bless",
                                {{"status", context.name(given.status)}, {"n", given.turns.value}});
        wording.explains = given.status;
        return wording;
    }
    static bool is_wasted(const effect::Afflict& given, ReadContext context, const Actor& /*monster*/,
                          const Actor& subject) {
        return is_under(subject, given.status) || shrugs_off(context, subject, given.status);
    }
};

inline auto cured_by(const effect::Cure& cure) {
    return [&cure](StatusId status, const StatusDef& def) {
        return cure.status ? status == *cure.status : def.harmful != cure.boons;
    };
}

template <>
struct Kind<effect::Cure> : OnCreature {
    static void apply(const effect::Cure& cure, const Application& on) {
        end_statuses_if(on.game, *on.creature, cured_by(cure));
    }
    static void forecast(const effect::Cure& cure, const Prediction& on) {
        on.forecaster.end_statuses_if(*on.creature, cured_by(cure));
    }
    static Wording describe(const effect::Cure& cure, const WordingContext& context) {
        if (cure.status) return reads("cure", {{"status", context.name(*cure.status)}});
        return reads(cure.boons ? "cure_boons" : "cure_all");
    }
};

}  // namespace ark::rules
