#pragma once

#include "base/grid/sight.hpp"
#include "rules/ai/moods.hpp"
#include "rules/effects/kinds/kind.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/view/senses.hpp"

// The kinds of effect that move a creature.
namespace ark::rules {

inline int push_distance(const effect::Push& shove, const Actor* pusher, const Actor& pushed) {
    if (shove.distance <= 0 || pusher == nullptr || pusher == &pushed) return shove.distance;
    return std::clamp(shove.distance + pusher->stats().push_power, 1, decltype(shove.distance)::high);
}

template <>
struct Kind<effect::Push> : OnCreature {
    static Spread spread(const effect::Push& shove) { return {.shoves = shove.distance}; }
    static void apply(const effect::Push& shove, const Application& on) {
        push(on.game, *on.creature, on.from, push_distance(shove, on.source.actor, *on.creature), on.source);
    }
    static void forecast(const effect::Push& shove, const Prediction& on) {
        on.forecaster.push(*on.creature, on.from, push_distance(shove, on.source.actor, *on.creature->actor),
                           on.source);
    }
    static Wording describe(const effect::Push& shove, const WordingContext& /*context*/) {
        return reads(shove.distance < 0 ? "pull" : "push", {{"n", magnitude(shove.distance)}});
    }
};

template <>
struct Kind<effect::Dash> : Once {
    static void apply(const effect::Dash& rush, const Application& on) {
        if (on.source.actor != nullptr && on.source.actor->is_alive())
            dash(on.game, *on.source.actor, on.source.centre, rush.leap);
    }
    static void forecast(const effect::Dash& rush, const Prediction& on) {
        if (on.source.actor != nullptr)
            on.forecaster.dash(on.forecaster.figure_of(*on.source.actor), on.source.centre, rush.leap);
    }
    static Wording describe(const effect::Dash& rush, const WordingContext& /*context*/) {
        return reads(rush.leap ? "leap" : "dash");
    }
    static bool is_wasted(const effect::Dash& /*rush*/, ReadContext /*context*/, const Actor& monster,
                          const Actor& /*subject*/) {
        return monster.has(Trait::rooted);
    }
};

template <>
struct Kind<effect::Blink> : OnCreature {
    static void apply(const effect::Blink& jump, const Application& on) { blink(on.game, *on.creature, jump.distance); }
    static void forecast(const effect::Blink& /*jump*/, const Prediction& on) {
        on.creature->may_be_gone = true;
        on.forecaster.note(*on.creature, impact::Move{on.creature->at(), Motion::blinked});
    }
    static Wording describe(const effect::Blink& jump, const WordingContext& /*context*/) {
        return reads("blink", {{"distance", wording::Span{jump.distance.low, jump.distance.high}}});
    }
};

// Not through bars or ice, behind which there may be no way out.
inline bool can_swap(ReadContext context, Point from, Point to, const Actor& other) {
    return !other.has(Trait::steady) && contains(ray(context.index().open, from, to, distance(from, to)), to);
}

template <>
struct Kind<effect::Swap> : OnCreature {
    static void apply(const effect::Swap& /*swap*/, const Application& on) {
        Actor* actor = on.source.actor;
        if (actor == nullptr || actor == on.creature || !actor->is_alive()) return;
        if (!can_swap(on.game, actor->at, on.creature->at, *on.creature))
            return tell_of<event::Changed>(on.game, *on.creature,
                                           on.creature->has(Trait::steady) ? Change::stood_firm : Change::resisted);
        trade_places(on.game, *actor, *on.creature);
        provoke(on.game, *on.creature, actor);
    }
    static void forecast(const effect::Swap& /*swap*/, const Prediction& on) {
        if (on.source.actor == nullptr || on.source.actor == on.creature->actor) return;
        Figure& mover = on.forecaster.figure_of(*on.source.actor);
        if (can_swap(on.forecaster.context(), mover.at(), on.creature->at(), *on.creature->actor))
            on.forecaster.trade_places(mover, *on.creature);
    }
    static Wording describe(const effect::Swap& /*swap*/, const WordingContext& /*context*/) { return reads("swap"); }
};

}  // namespace ark::rules
