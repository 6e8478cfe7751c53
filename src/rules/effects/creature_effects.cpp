#include "base/sight.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/spawning.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

struct CreatureEffects {
    TurnContext& game;
    const EffectSource& source;
    Actor& target;
    Point from;

    int scaled(Range amount) const {
        const int roll = game.state.dice.roll(amount);
        return (roll + source.bonus) * source.percent / 100;
    }

    void operator()(const effect::Damage& effect_kind) const {
        EffectSource harming = source;
        harming.element = effect_kind.element;
        int amount = scaled(effect_kind.amount);
        if (source.surprises && source.actor != nullptr) amount = with_surprise(game, *source.actor, target, amount);
        // Softened first: water on the skin still counts against the spark that dries it.
        amount = softened(game, target, amount, effect_kind.element, !effect_kind.element);
        if (effect_kind.element) end_statuses_by(game, target, *effect_kind.element);
        const int taken = harm(game, target, amount, harming);
        if (source.actor != nullptr && effect_kind.drain > 0)
            heal(game, *source.actor, (taken * effect_kind.drain + 99) / 100);
    }

    void operator()(const effect::Strike& effect_kind) const {
        if (source.actor == nullptr || source.actor == &target) return;
        strike(game, *source.actor, target,
               {weapon_of(game, *source.actor), effect_kind.percent, effect_kind.sure, source.announced});
    }

    void operator()(const effect::Heal& effect_kind) const {
        const int rolled = effect_kind.amount.high > 0 ? scaled(effect_kind.amount) : 0;
        heal(game, target, rolled + target.stats().health * effect_kind.percent / 100);
    }

    void operator()(const effect::Mana& effect_kind) const {
        if (!target.is_hero()) return;
        int& mana = game.hero(target).mana;
        const int change = std::clamp<int>(mana + effect_kind.amount, 0, target.stats().mana) - mana;
        mana += change;
        if (change != 0) tell_hero<event::ManaChanged>(game, target, change);
    }

    void operator()(const effect::Afflict& effect_kind) const {
        afflict(game, target, effect_kind.status, effect_kind.turns, source.actor);
    }

    void operator()(const effect::Cure& effect_kind) const {
        end_statuses_if(game, target, [&](StatusId status, const StatusDef& def) {
            return effect_kind.status ? status == *effect_kind.status : def.harmful != effect_kind.boons;
        });
    }

    void operator()(const effect::Touch& effect_kind) const { end_statuses_by(game, target, effect_kind.element); }
    void operator()(const effect::Push& effect_kind) const { push(game, target, from, effect_kind.distance, source); }
    void operator()(const effect::Blink& effect_kind) const { blink(game, target, effect_kind.distance); }

    void operator()(const effect::Swap& /*effect_kind*/) const {
        if (source.actor == nullptr || source.actor == &target || !source.actor->is_alive()) return;
        // Not through bars or ice, behind which there may be no way out.
        const PlaceIndex& index = game.here().index;
        const Point origin = source.actor->at;
        const bool is_barred = !contains(ray(index.open, origin, target.at, distance(origin, target.at)), target.at);
        if (is_barred || target.has(Trait::steady)) return tell_of<event::Changed>(game, target, Change::resisted);
        trade_places(game, *source.actor, target);
        provoke(game, target, source.actor);
    }

    void operator()(const effect::Split& /*effect_kind*/) const { split(game, target); }

    void operator()(const effect::Morph& effect_kind) const {
        if (target.is_hero()) return;
        if (target.has(Trait::boss) && source.actor != nullptr && source.actor != &target &&
            source.cause != Cause{Mishap::fate})
            return tell_of<event::Changed>(game, target, Change::resisted);
        tell_of<event::Morphed>(game, target, effect_kind.monster);
        target.kind = effect_kind.monster;
        target.windup.reset();
        refresh_totals(game, target);
        if (effect_kind.heal) target.health = target.stats().health;
    }

    void operator()(const effect::Perish& /*effect_kind*/) const {
        if (game.state.ending) return;
        target.health = 0;
        slay(game, target, source.cause, source.actor == &target ? nullptr : source.actor);
    }

    void operator()(const effect::Convert& effect_kind) const { convert(game, target, effect_kind.side); }
    void operator()(const effect::Lull& effect_kind) const { lull(game, target, effect_kind.sleep); }

    void operator()(const effect::Steal& effect_kind) const {
        if (source.actor != nullptr && !source.actor->is_hero() && source.actor->is_alive() && target.is_hero())
            steal(game, *source.actor, target, effect_kind.gold);
    }

    void operator()(const auto& /*effect_kind*/) const {}
};

}  // namespace

void do_to_creature(TurnContext& game, const EffectKind& effect_kind, const EffectSource& source, Actor& target,
                    Point from) {
    std::visit(CreatureEffects{game, source, target, from}, effect_kind);
}

}  // namespace ark::rules
