#include "base/sight.hpp"
#include "rules/engine/belongings.hpp"
#include "rules/engine/births.hpp"
#include "rules/engine/combat.hpp"
#include "rules/engine/creatures.hpp"
#include "rules/engine/effects.hpp"
#include "rules/engine/moods.hpp"
#include "rules/engine/movement.hpp"
#include "rules/engine/senses.hpp"
#include "rules/engine/statuses.hpp"

namespace ark::rules {
namespace {

struct CreatureDeeds {
    Game& game;
    const Source& source;
    Actor& target;
    Point from;

    int scaled(Range amount) const {
        const int roll = game.state.dice.roll(amount);
        return (roll + source.bonus) * source.percent / 100;
    }

    void operator()(const deed::Damage& deed) const {
        Source harming = source;
        harming.element = deed.element;
        int amount = scaled(deed.amount);
        if (source.surprises && source.actor != nullptr) amount = with_surprise(game, *source.actor, target, amount);
        // Softened first: water on the skin still counts against the spark that dries it.
        amount = softened(game, target, amount, deed.element, !deed.element);
        if (deed.element) end_statuses_by(game, target, *deed.element);
        const int taken = harm(game, target, amount, harming);
        if (source.actor != nullptr && deed.drain > 0) heal(game, *source.actor, (taken * deed.drain + 99) / 100);
    }

    void operator()(const deed::Strike& deed) const {
        if (source.actor == nullptr || source.actor == &target) return;
        strike(game, *source.actor, target,
               {weapon_of(game, *source.actor), deed.percent, deed.sure, source.announced});
    }

    void operator()(const deed::Heal& deed) const {
        const int rolled = deed.amount.high > 0 ? scaled(deed.amount) : 0;
        heal(game, target, rolled + target.stats().health * deed.percent / 100);
    }

    void operator()(const deed::Mana& deed) const {
        if (!target.is_hero()) return;
        int& mana = game.hero(target).mana;
        const int change = std::clamp<int>(mana + deed.amount, 0, target.stats().mana) - mana;
        mana += change;
        if (change != 0) tell_hero<event::ManaChanged>(game, target, change);
    }

    void operator()(const deed::Afflict& deed) const { afflict(game, target, deed.status, deed.turns, source.actor); }

    void operator()(const deed::Cure& deed) const {
        end_statuses_if(game, target, [&](StatusId status, const StatusDef& def) {
            return deed.status ? status == *deed.status : def.harmful != deed.boons;
        });
    }

    void operator()(const deed::Touch& deed) const { end_statuses_by(game, target, deed.element); }
    void operator()(const deed::Push& deed) const { push(game, target, from, deed.distance, source); }
    void operator()(const deed::Blink& deed) const { blink(game, target, deed.distance); }

    void operator()(const deed::Swap& /*deed*/) const {
        if (source.actor == nullptr || source.actor == &target || !source.actor->is_alive()) return;
        // Not through bars or ice, behind which there may be no way out.
        const PlaceIndex& index = game.here().index;
        const Point origin = source.actor->at;
        const bool is_barred = !contains(ray(index.open, origin, target.at, distance(origin, target.at)), target.at);
        if (is_barred || target.has(Trait::steady)) return tell_of<event::Changed>(game, target, Change::resisted);
        trade_places(game, *source.actor, target);
        provoke(game, target, source.actor);
    }

    void operator()(const deed::Split& /*deed*/) const { split(game, target); }

    void operator()(const deed::Morph& deed) const {
        if (target.is_hero()) return;
        if (target.has(Trait::boss) && source.actor != nullptr && source.actor != &target &&
            source.cause != Cause{Mishap::fate})
            return tell_of<event::Changed>(game, target, Change::resisted);
        tell_of<event::Morphed>(game, target, deed.monster);
        target.kind = deed.monster;
        target.windup.reset();
        refresh_totals(game, target);
        if (deed.heal) target.health = target.stats().health;
    }

    void operator()(const deed::Perish& /*deed*/) const {
        if (game.state.ending) return;
        target.health = 0;
        slay(game, target, source.cause, source.actor == &target ? nullptr : source.actor);
    }

    void operator()(const deed::Convert& deed) const { convert(game, target, deed.side); }
    void operator()(const deed::Lull& deed) const { lull(game, target, deed.sleep); }

    void operator()(const deed::Steal& deed) const {
        if (source.actor != nullptr && !source.actor->is_hero() && source.actor->is_alive() && target.is_hero())
            steal(game, *source.actor, target, deed.gold);
    }

    void operator()(const auto& /*deed*/) const {}
};

}  // namespace

void do_to_creature(Game& game, const Deed& deed, const Source& source, Actor& target, Point from) {
    std::visit(CreatureDeeds{game, source, target, from}, deed);
}

}  // namespace ark::rules
