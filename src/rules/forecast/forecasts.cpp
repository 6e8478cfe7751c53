#include "rules/forecast/forecasts.hpp"
#include "rules/actions/actions.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/hazards.hpp"
#include "rules/effects/sources.hpp"
#include "rules/forecast/forecaster.hpp"
#include "rules/indexes.hpp"
#include "rules/scripts/harm.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {

namespace {

CellTest bolt_stoppers(Forecaster& forecaster) {
    return [&forecaster](Point cell) { return forecaster.stops_bolt(cell); };
}

struct ActionForecaster {
    Forecaster& forecaster;
    ReadContext context;
    const Actor& body;
    Figure& hero;

    Area area(const Aim& aim, std::optional<Point> target) const {
        return area_of(context, aim, body.at, target.value_or(body.at), bolt_stoppers(forecaster));
    }

    void attack_at(Point target, std::optional<Letter> with) const {
        const Swing swing{weapon_for(context, body, with)};
        for (const Point cell : pattern_cells(swing.weapon.pattern, hero.at(), target)) {
            forecaster.cover(cell);
            for (Figure* victim : forecaster.figures_at(cell))
                if (victim != &hero && (cell == target || are_enemies(body, *victim->actor)))
                    forecaster.strike(body, *victim, swing, item_swung(context, body, with));
        }
    }

    void walk_to(Point goal) const {
        std::vector<Point> ends;
        if (body.has(Trait::confused)) {
            ends.push_back(body.at);
            for (const Point step : steps)
                if (const Point cell = body.at + step;
                    cell != goal && can_stand(context, body, cell) && !forecaster.stops_bolt(cell))
                    ends.push_back(cell);
        }
        if (context.index().open[goal]) ends.push_back(goal);
        if (!ends.empty()) forecaster.move(hero, ends, std::nullopt);
    }

    void operator()(const action::Wait& /*wait*/) const { forecaster.run_triggers(hero, TriggerEvent::wait, &hero); }

    void operator()(const action::Step& step) const {
        const Point cell = body.at + step.direction;
        const auto bump = bump_of(context, body, step.direction);
        if (!std::holds_alternative<Bump>(bump)) return;
        const Bump kind = std::get<Bump>(bump);
        if (kind == Bump::walk || kind == Bump::lunge) walk_to(cell);
        if (kind == Bump::lunge) attack_at(cell + step.direction, std::nullopt);
        if (kind == Bump::attack) attack_at(cell, std::nullopt);
        if (kind == Bump::swap) forecaster.trade_places(hero, forecaster.figure_of(*context.actor_at(cell)));
    }

    void operator()(const action::Attack& blow) const {
        attack_at(area(aim_of(context, body, blow).value_or(Aim{}), blow.target).centre, blow.with);
    }

    void operator()(const action::Cast& cast) const {
        const FormDef& form = context.content[cast.form];
        forecaster.use_power(context.content[cast.element].effects, form.aim.shape,
                             area(spell_aim(form, body.stats()), cast.target), spell_source(body, form));
        forecaster.run_triggers(hero, TriggerEvent::cast, &hero, {.element = cast.element});
    }

    void operator()(const action::Skill& skill) const {
        const AbilityDef& def = context.content[skill.ability];
        if (def.spends) forecaster.change_resource(hero, def.spends->resource, -def.spends->count);
        forecaster.use_power(def.power.effects, def.power.aim.shape, area(def.power.aim, skill.target),
                             ability_source(body, def, false));
        forecaster.run_triggers(hero, TriggerEvent::skill, &hero);
    }

    void operator()(const action::Use& use) const {
        const PackItem* held = held_at(context.hero(body), use.item);
        if (held == nullptr) return;
        const ItemDef& def = context.content[held->item.kind];
        const bool is_used_on_something = use.target && !(def.use && def.use->aim.needs_target());
        if (is_used_on_something || !is_identified(context, held->item.kind))
            return forecaster.cover(use.target.value_or(body.at));
        if (def.use)
            forecaster.use_power(def.use->effects, def.use->aim.shape, area(def.use->aim, use.target),
                                 item_source(body, def, held->item));
        forecaster.run_item_triggers(hero, held->item.kind, TriggerEvent::use);
        if (is_consumable(def))
            forecaster.run_triggers(hero, TriggerEvent::consume, &hero, {.using_ = held->item.kind});
    }

    void operator()(const action::Throw& thrown) const {
        const std::optional<Aim> aim = aim_of(context, body, thrown);
        if (!aim) return;
        const Item& item = held_at(context.hero(body), thrown.item)->item;
        const ItemDef& def = context.content[item.kind];
        const Area landing =
            area_of_throw(context, *aim, def.category, body.at, thrown.target, bolt_stoppers(forecaster));
        if (!is_identified(context, item.kind)) return forecaster.cover(landing.centre);
        forecaster.use_power(def.thrown ? def.thrown->effects : Effects{}, aim->shape, landing,
                             throw_source(body, def, item));
        if (!def.thrown && def.use) {
            const Figures there = forecaster.figures_at(landing.centre);
            const Actor* struck = there.empty() ? nullptr : there.front()->actor;
            forecaster.run_at(splash_effects(def.use->effects, struck), splash_source(struck, landing.centre),
                              landing.centre);
        }
        forecaster.run_triggers_at(hero, TriggerEvent::throw_, landing.centre, {.using_ = item.kind});
    }

    void operator()(const action::Drop& drop) const {
        const PackItem* held = held_at(context.hero(body), drop.item);
        if (held != nullptr && is_identified(context, held->item.kind))
            forecaster.run_item_triggers(hero, held->item.kind, TriggerEvent::drop);
    }

    void take_from_floor(bool buys) const {
        for (const std::uint32_t position : items_for(context, body, body.at))
            if (const FloorItem& lying = context.here().items[position];
                (lying.price > 0) == buys && (buys || is_identified(context, lying.item.kind)))
                forecaster.run_item_triggers(hero, lying.item.kind, TriggerEvent::pickup);
    }
    void operator()(const action::Pickup& /*pickup*/) const { take_from_floor(false); }
    void operator()(const action::Buy& /*buy*/) const { take_from_floor(true); }

    // What the rest set off belongs to the story, which is not given away.
    template <class Other>
    void operator()(const Other& other) const {
        if (const auto target = target_of(other)) forecaster.cover(*target);
    }
};

Forecaster forecaster_for_later(ReadContext context, Stance stance, ForecastCells cells) {
    Forecaster forecaster{context, {.monsters_move = true, .cells = cells}};
    Figure& hero = forecaster.figure_of(stance.hero);
    hero.cells = {stance.at};
    hero.is_affected = true;
    if (auto later = less_protected(context, stance.hero, stance.turns)) hero.later_forms.push_back(std::move(*later));
    return forecaster;
}

}  // namespace

std::unique_ptr<Belief> belief_for(ReadContext context, const Actor& hero, const Action& action) {
    const std::optional<Aim> aim = aim_of(context, hero, action);
    const auto* blow = std::get_if<action::Attack>(&action);
    if (!aim || (blow != nullptr && distance(hero.at, blow->target) <= 1)) return nullptr;
    return std::make_unique<Belief>(context, hero);
}

void forecast_action(Forecaster& forecaster, const Actor& hero, const Action& action) {
    std::visit(ActionForecaster{forecaster, forecaster.context(), hero, forecaster.figure_of(hero)}, action);
}

Forecast forecast_action(ReadContext context, const Actor& hero, const Action& action) {
    Forecaster forecaster{context, {.viewer = &hero}};
    forecast_action(forecaster, hero, action);
    return forecaster.finish();
}

Forecast forecast_ability(ReadContext context, const Actor& monster, const AbilityDef& def, Point target) {
    Forecaster forecaster{context, {}};
    forecaster.use_power(def.power.effects, def.power.aim.shape, area_of(context, def.power.aim, monster.at, target),
                         ability_source(monster, def, true));
    return forecaster.finish();
}

Forecast forecast_ability_on(ReadContext context, const Actor& monster, const AbilityDef& def, const Actor& hero) {
    Forecaster forecaster{context, {.viewer = &hero}};
    forecaster.use_power(def.power.effects, def.power.aim.shape, {hero.at, {}, {hero.at}},
                         ability_source(monster, def, true));
    return forecaster.finish();
}

Forecast forecast_windup(ReadContext context, const Actor& monster, const Windup& windup, Stance stance,
                         ForecastCells cells) {
    Forecaster forecaster = forecaster_for_later(context, stance, cells);
    if (windup.ability) {
        const AbilityDef& def = context.content[*windup.ability];
        const Area area = area_of_windup(context, def.power.aim, monster.at, windup, bolt_stoppers(forecaster));
        forecaster.use_power(def.power.effects, def.power.aim.shape, area, ability_source(monster, def, true));
        return forecaster.finish();
    }
    for (const Point cell : windup.cells) {
        forecaster.endanger(cell);
        for (Figure* victim : forecaster.figures_at(cell))
            if (victim->actor != &monster) forecaster.strike(monster, *victim, {weapon_of(monster), 100, false, true});
    }
    return forecaster.finish();
}

Forecast forecast_blow(ReadContext context, const timer::Blow& blow, Stance stance, ForecastCells cells) {
    Forecaster forecaster = forecaster_for_later(context, stance, cells);
    const Effects effects = effects_of(blow);
    forecaster.run_at(effects, blow_source<const Actor>(blow), blow.at);
    return forecaster.finish();
}

Forecast forecast_fuse(ReadContext context, const timer::Fuse& fuse, Stance stance, ForecastCells cells) {
    Forecaster forecaster = forecaster_for_later(context, stance, cells);
    const Actor* maker = fuse.actor ? actor_with_id(context.here(), *fuse.actor) : nullptr;
    forecaster.run_script(fuse.script, fuse_source(context.content, fuse, maker));
    return forecaster.finish();
}

}  // namespace ark::rules
