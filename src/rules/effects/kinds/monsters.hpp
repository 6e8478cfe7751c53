#pragma once

#include "rules/actions/theft.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/kinds/kind.hpp"
#include "rules/effects/spawning.hpp"
#include "rules/view/senses.hpp"

// The kinds of effect that make monsters, or change what they are and want.
namespace ark::rules {

template <>
struct Kind<effect::Spawn> : OnCell {
    static void apply(const effect::Spawn& spawn, const Application& on) {
        // A lever that a hero pulls does not serve the hero.
        summon(on.game, spawn, on.source.cause == Cause{Mishap::fate} ? nullptr : on.source.actor, on.cell);
    }
    static void forecast(const effect::Spawn& spawn, const Prediction& on) {
        if (on.source.actor != nullptr && may_summon(on.forecaster.context(), spawn))
            on.forecaster.note(on.forecaster.figure_of(*on.source.actor), impact::Summons{spawn.monster});
        on.forecaster.expect_births();
    }
    static Wording describe(const effect::Spawn& spawn, const WordingContext& context) {
        Wording wording = plainly_own(reads("spawn", {{"monster", context.noun(spawn.monster, spawn.count)}}));
        if (spawn.side) wording.notes.push_back({"label.side." + std::string{name_of(*spawn.side)}});
        if (spawn.turns > 0) wording.notes.push_back({"label.turns", {{"n", spawn.turns.value}}});
        return wording;
    }
    static bool is_wasted(const effect::Spawn& spawn, ReadContext context, const Actor& /*monster*/,
                          const Actor& /*subject*/) {
        return !may_summon(context, spawn);
    }
};

template <>
struct Kind<effect::Patrol> : Once {
    static void apply(const effect::Patrol& patrol, const Application& on) {
        if (send_patrol(on.game, patrol.threat, *on.creature))
            on.game.tell(Witnesses::all(), event::Noted{Notice::patrol});
    }
    static void forecast(const effect::Patrol& /*patrol*/, const Prediction& on) { on.forecaster.expect_births(); }
    static Wording describe(const effect::Patrol& /*patrol*/, const WordingContext& /*context*/) {
        return plainly_own(reads("patrol"));
    }
};

template <>
struct Kind<effect::Split> : OnCreature {
    static void apply(const effect::Split& /*halving*/, const Application& on) { split(on.game, *on.creature); }
    static void forecast(const effect::Split& /*halving*/, const Prediction& on) {
        on.creature->most_lost += on.creature->actor->health / 2;
        on.forecaster.expect_births();
    }
    static Wording describe(const effect::Split& /*halving*/, const WordingContext& /*context*/) {
        return plainly_own(reads("split"));
    }
    static bool is_wasted(const effect::Split& /*halving*/, ReadContext /*context*/, const Actor& /*monster*/,
                          const Actor& subject) {
        return subject.has(Trait::boss);
    }
};

template <>
struct Kind<effect::Morph> : OnCreature {
    static void apply(const effect::Morph& morph, const Application& on) {
        Actor& monster = *on.creature;
        if (monster.is_hero()) return;
        const bool is_forced =
            on.source.actor != nullptr && on.source.actor != &monster && on.source.cause != Cause{Mishap::fate};
        if (monster.has(Trait::boss) && is_forced) return tell_of<event::Resisted>(on.game, monster, Sway::morph);
        return_stolen(on.game, monster);
        tell_of<event::Morphed>(on.game, monster, morph.monster);
        monster.kind = morph.monster;
        monster.windup.reset();
        refresh_totals(on.game, monster);
        if (morph.heal) monster.health = monster.stats().health;
    }
    static void forecast(const effect::Morph& morph, const Prediction& on) {
        if (!on.creature->actor->is_hero())
            on.forecaster.alter(*on.creature, [&](Actor& form) { form.kind = morph.monster; });
    }
    static Wording describe(const effect::Morph& morph, const WordingContext& /*context*/) {
        return plainly_own(reads(morph.heal ? "morph_healed" : "morph"));
    }
};

template <>
struct Kind<effect::Convert> : OnCreature {
    static void apply(const effect::Convert& conversion, const Application& on) {
        convert(on.game, *on.creature, conversion.side);
    }
    static void forecast(const effect::Convert& conversion, const Prediction& on) {
        if (!on.creature->actor->is_hero())
            on.forecaster.alter(*on.creature, [&](Actor& form) { form.side = conversion.side; });
    }
    static Wording describe(const effect::Convert& conversion, const WordingContext& /*context*/) {
        return reads("convert." + std::string{name_of(conversion.side)});
    }
};

template <>
struct Kind<effect::Lull> : OnCreature {
    static void apply(const effect::Lull& calm, const Application& on) { lull(on.game, *on.creature, calm.sleep); }
    static void forecast(const effect::Lull& calm, const Prediction& on) {
        const Actor& monster = *on.creature->actor;
        if (monster.is_hero() || monster.has(Trait::boss)) return;
        on.forecaster.note(*on.creature, impact::Calm{calm.sleep});
        on.forecaster.alter(*on.creature, [&](Actor& form) { form.mood = calm.sleep ? Mood::asleep : Mood::wander; });
    }
    static Wording describe(const effect::Lull& calm, const WordingContext& /*context*/) {
        return reads(calm.sleep ? "sleep" : "lull");
    }
};

template <>
struct Kind<effect::Steal> : OnCreature {
    static void apply(const effect::Steal& theft, const Application& on) {
        Actor* thief = on.source.actor;
        if (thief != nullptr && !thief->is_hero() && thief->is_alive() && on.creature->is_hero())
            steal(on.game, *thief, *on.creature, theft.gold);
    }
    static void forecast(const effect::Steal& /*theft*/, const Prediction& on) { on.forecaster.unsettle_conditions(); }
    static Wording describe(const effect::Steal& theft, const WordingContext& /*context*/) {
        return reads(theft.gold > 0 ? "steal_gold" : "steal", {{"n", theft.gold.value}});
    }
    static bool is_wasted(const effect::Steal& /*theft*/, ReadContext /*context*/, const Actor& monster,
                          const Actor& /*subject*/) {
        return monster.has_stolen;
    }
};

template <>
struct Kind<effect::Noise> : Once {
    static void apply(const effect::Noise& noise, const Application& on) {
        // Noisy ground would say so on every step.
        const bool is_footfall = on.source.cause == Cause{on.game.here().terrain[on.cell]};
        if (!is_footfall && distance(on.creature->at, on.cell) <= noise.distance)
            on.game.tell(Witnesses::only(on.creature->id), event::Noted{Notice::noise});
        make_noise(on.game, on.cell, noise.distance, Rouses::sleepers_too);
    }
    static void forecast(const effect::Noise& /*noise*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Noise& noise, const WordingContext& /*context*/) {
        return plainly_own(reads("noise", {{"n", noise.distance.value}}));
    }
};

}  // namespace ark::rules
