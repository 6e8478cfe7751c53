#include "rules/forecast/forecaster.hpp"
#include "base/grid/sight.hpp"
#include "rules/effects/at_once.hpp"
#include "rules/effects/sources.hpp"
#include "rules/effects/triggers.hpp"

// Choosing the cells of effects, and following scripts and triggers.
namespace ark::rules {

namespace {

bool may_gain_or_lose(const Figure& figure, StatusId status) {
    return std::ranges::any_of(figure.later_forms, [&](const Actor& form) {
        return is_under(form, status) != is_under(*figure.actor, status);
    });
}

// Most conditions lose nothing, so `rest` is a copy that is made only for the first part that is there to lose.
template <class Part>
void leave_out(const Condition& whole, std::optional<Condition>& rest, Part Condition::* part) {
    if (whole.*part != Part{}) (rest ? *rest : rest.emplace(whole)).*part = {};
}

}  // namespace

Forecast Forecaster::finish() {
    for (std::vector<Point>* cells : {&forecast_.cells, &forecast_.harmed}) {
        std::sort(cells->begin(), cells->end());
        cells->erase(std::unique(cells->begin(), cells->end()), cells->end());
    }
    return std::move(forecast_);
}

void Forecaster::note_harmed(Point cell) {
    if (assumptions_.cells == ForecastCells::listed) forecast_.harmed.push_back(cell);
}

void Forecaster::endanger(Point cell) {
    note_harmed(cell);
    if (origin_ != HarmOrigin::trigger) cover(cell);
}

void Forecaster::note(Figure& figure, const ImpactKind& what) {
    figure.is_affected = true;
    forecast_.impacts.push_back({figure.actor->id, chance_, origin_, what});
}

void Forecaster::add_targets(FigureTargets& targets, Point cell, Point from) {
    const Figures figures = figures_at(cell);
    for (Figure* figure : figures) targets.push_back({cell, figure, from, figure->cells.size() == 1});
    if (std::ranges::none_of(figures, [](const Figure* figure) { return figure->cells.size() == 1; }))
        targets.push_back({cell, nullptr, from});
}

Forecaster::FigureTargets Forecaster::centres_of(const Effect& effect, const ForecastSource& source,
                                                 std::span<const FigureTarget> aimed) {
    Figure* self = source.actor != nullptr ? &figure_of(*source.actor) : nullptr;
    const Point origin = self != nullptr ? self->at() : source.centre;
    FigureTargets centres;
    if (effect.at) {
        for (const PlacedSpot& placed : context_.here().spots)
            if (placed.spot == *effect.at) add_targets(centres, placed.at, origin);
    } else if (!effect.whom.empty()) {
        for (const Actor& other : context_.here().actors)
            if (is_alive_among(other, effect.whom)) figures_at(other.at);
        for (Figure& figure : figures_)
            if (is_alive_among(*figure.actor, effect.whom) || is_alive_among(figure.latest(), effect.whom))
                centres.push_back({figure.at(), &figure, origin});
    } else if (effect.on == Whom::target) {
        centres.append(aimed);
    } else if (effect.on == Whom::self && self != nullptr) {
        for (const Point cell : self->cells) centres.push_back({cell, cell == origin ? self : nullptr, source.centre});
    } else {
        add_targets(centres, source.centre, origin);
    }
    return centres;
}

Forecaster::FigureTargets Forecaster::widened_by(const FigureTargets& centres, int radius) {
    FigureTargets targets;
    BitGrid taken{context_.here().size()};
    for (const FigureTarget& centre : centres) {
        const Window visible = sight_from(transparent_ ? *transparent_ : context_.index().transparent, centre.cell);
        (visible & Window::disc(centre.cell, radius)).for_each([&](Point cell) {
            if (taken[cell]) return;
            taken.set(cell);
            add_targets(targets, cell, cell == centre.cell ? centre.from : centre.cell);
        });
    }
    return targets;
}

void Forecaster::add_conducted(FigureTargets& targets, ElementId element) {
    std::vector<Point> cells;
    cells.reserve(targets.size());
    for (const FigureTarget& target : targets) cells.push_back(target.cell);
    const auto conduction = [&](Point cell) {
        int longest = 0;
        Grounds grounds = grounds_at(cell);
        // Reactions may come in another order, and so find the oil that another one burns.
        if (!reactions_.empty() && grounds_.contains(cell)) grounds.push_back(first_ground_at(cell));
        for (const TerrainId ground : grounds)
            if (ground.is_set()) longest = std::max(longest, conduction_of(context_.content[ground], element));
        return longest;
    };
    FigureTargets further;
    for (const Point cell : conducted_from(cells, conduction)) add_targets(further, cell, cell);
    for (FigureTarget& target : further) {
        if (target.figure != nullptr && !target.figure->may_lack(Trait::flies)) target.figure = nullptr;
        targets.push_back(target);
    }
}

// Without the parts that earlier effects may have changed, which are taken to go either way.
std::optional<Condition> Forecaster::settled_part(const Condition& when, const Figure* actor,
                                                  const Figure* target) const {
    using Of = Condition;
    std::optional<Condition> rest;
    const auto unsettle = [&](auto... parts) { (leave_out(when, rest, parts), ...); };
    if (are_conditions_unsettled_) unsettle(&Of::has, &Of::lacks, &Of::carries, &Of::without, &Of::wields, &Of::gold);
    if (actor != nullptr && actor->is_affected) unsettle(&Of::health_below, &Of::health_above);
    if (actor != nullptr && (actor->is_affected || are_conditions_unsettled_)) unsettle(&Of::in_dark, &Of::in_water);
    if (actor != nullptr && (actor->is_affected || !grounds_.empty())) unsettle(&Of::stands_on);
    if (actor != nullptr && !actor->later_forms.empty()) unsettle(&Of::holds, &Of::short_of);
    if (target != nullptr && target->is_affected) unsettle(&Of::target_health_below);
    if (target != nullptr && (target->is_affected || !grounds_.empty())) unsettle(&Of::target_stands_on);
    if (target != nullptr && target->latest().kind != target->actor->kind) unsettle(&Of::target_is);
    for (const auto& [figure, status] : {std::pair{actor, &Of::under},
                                         {actor, &Of::not_under},
                                         {target, &Of::target_under},
                                         {target, &Of::target_not_under}})
        if (figure != nullptr && when.*status && may_gain_or_lose(*figure, *(when.*status))) unsettle(status);
    // A power's mana is paid before its effects run.
    unsettle(&Of::mana_below);
    if (has_births_ || assumptions_.monsters_move || std::ranges::any_of(figures_, &Figure::is_affected)) {
        unsettle(&Of::foes_adjacent, &Of::present, &Of::absent);
        if (!is_battle_on(context_, actor != nullptr ? actor->actor : nullptr)) unsettle(&Of::in_battle);
    }
    return rest;
}

int Forecaster::chance_of(const Boxed<Condition>& when, const ForecastSource& source, const Figure* target) {
    if (!when) return 100;
    const Figure* actor = source.actor != nullptr ? &figure_of(*source.actor) : target;
    std::optional<Condition> settled = settled_part(*when, actor, target);
    bool is_sure = !settled;
    if (when->adjacent && actor != nullptr && target != nullptr) {
        std::size_t fitting = 0;
        for (const Point here : actor->cells)
            fitting += static_cast<std::size_t>(std::ranges::count_if(
                target->cells, [&](Point there) { return (distance(here, there) <= 1) == *when->adjacent; }));
        is_sure = is_sure && fitting == actor->cells.size() * target->cells.size();
        if (fitting == 0) return 0;
        leave_out(*when, settled, &Condition::adjacent);
    }
    const auto real = [](const Figure* figure) { return figure != nullptr ? figure->actor : nullptr; };
    return holds(context_, settled ? *settled : *when,
                 {real(actor), real(target), source.hero, source.using_, source.element})
               ? sure_if(is_sure)
               : 0;
}

void Forecaster::sort_for_landing(FigureTargets& targets, const Effect& effect, const ForecastSource& source) {
    const auto actor_of = [](const FigureTarget& one) { return one.figure != nullptr ? one.figure->actor : nullptr; };
    if (const Spread spread = spread_of(effect.do_); spread.shoves != 0) {
        sort_for_shoving(targets, spread.shoves, actor_of);
    } else if (spread.conducts) {
        // In the rules' order, since one cell's reaction may leave something for the next.
        const Point maker = source.actor != nullptr ? source.actor->at : source.centre;
        sort_by_landing_rank(targets, source.centre, maker, actor_of);
    }
}

void Forecaster::run_effect(const Effect& effect, const ForecastSource& source, std::span<const FigureTarget> aimed) {
    FigureTargets targets = centres_of(effect, source, aimed);
    const auto predict = [&](const FigureTarget& target, Figure* creature) {
        perhaps(chance_of(effect.when, source, target.figure) * sure_if(target.is_sure) / 100, [&] {
            perhaps(effect.chance,
                    [&] { forecast_effect({*this, effect, source, target.cell, creature, target.from}); });
        });
    };
    if (scope_of(effect.do_) == EffectScope::once) {
        const Point cell =
            (effect.at || effect.on == Whom::self) && !targets.empty() ? targets.front().cell : source.centre;
        const Figures there = figures_at(cell);
        Figure* subject = there.empty() ? nullptr : there.front();
        return predict({cell, targets.size() == 1 ? targets.front().figure : subject, cell},
                       &figure_of(source.hero != nullptr ? *source.hero : context_.body(0)));
    }
    if (effect.radius > 0) targets = widened_by(targets, effect.radius);
    if (const auto element = conducted_element(effect, source.cause)) add_conducted(targets, *element);
    if (targets.size() > 1) sort_for_landing(targets, effect, source);
    const bool was_landing = std::exchange(is_landing_, is_landing_ || targets.size() > 1);
    // Wherever a creature turns out to be, one effect finds it on only one of those cells.
    std::vector<const Figure*> found;
    for (FigureTarget& target : targets) {
        const bool may_change_sides =
            target.figure != nullptr && side_of(target.figure->latest()) != side_of(*target.figure->actor);
        if (target.figure != nullptr && !may_change_sides &&
            is_spared(effect.spares, source.actor, target.figure->actor))
            continue;
        if (!target.is_sure && !add_once(found, target.figure)) target.figure = nullptr;
        if (origin_ == HarmOrigin::direct && effect.on != Whom::self) cover(target.cell);
        predict(target, target.figure);
    }
    is_landing_ = was_landing;
    if (!is_landing_) follow_queued_deaths();
}

void Forecaster::run(const Effects& effects, const ForecastSource& source, std::span<const FigureTarget> aimed,
                     HarmOrigin origin) {
    if (effects.empty()) return;
    if (nesting_ > deepest_nesting || ++nested_runs_ > most_nested_runs) {
        forecast_.is_cut_short = true;
        return;
    }
    const HarmOrigin outer = std::exchange(origin_, std::max(origin_, origin));
    ++nesting_;
    for (const Effect& effect : effects) run_effect(effect, source, aimed);
    --nesting_;
    origin_ = outer;
}

void Forecaster::run_at(const Effects& effects, const ForecastSource& source, Point cell) {
    FigureTargets targets;
    add_targets(targets, cell, source.actor != nullptr ? figure_of(*source.actor).at() : cell);
    run(effects, source, targets, HarmOrigin::direct);
}

void Forecaster::use_power(const Effects& effects, Shape shape, const Area& area, ForecastSource source) {
    Figure& maker = figure_of(*source.actor);
    source.centre = area.centre;
    FigureTargets targets;
    for (const Point cell : area.cells) add_targets(targets, cell, pushed_from(shape, area, maker.at(), cell));
    for (FigureTarget& target : targets) {
        const Actor* struck = target.figure != nullptr ? target.figure->actor : nullptr;
        const auto spares = [&](const Effect& effect) { return is_spared(effect.spares, source.actor, struck); };
        if (effects.empty() || !std::ranges::all_of(effects, spares)) cover(target.cell);
        if (struck == nullptr) continue;
        if (source.magic && struck != source.actor && struck->has(Trait::reflects))
            target = {maker.at(), &maker, target.cell};
        if (source.hero == nullptr && target.figure->actor->is_hero()) source.hero = target.figure->actor;
    }
    run(effects, source, targets, HarmOrigin::direct);
}

void Forecaster::run_script(ScriptId script, const ForecastSource& source) {
    const ScriptDef& def = context_.content[script];
    const Figures there = figures_at(source.centre);
    perhaps(chance_of(def.when, source, there.empty() ? nullptr : there.front()),
            [&] { run_at(def.effects, source, source.centre); });
}

void Forecaster::run_trigger(const Trigger& trigger, const ForecastSource& source, const FigureTarget& target) {
    const std::pair<const Trigger*, const Actor*> running{&trigger, source.actor};
    if (is_reaction(trigger.on) && contains(running_triggers_, running)) return;
    if (trigger.once && chance_of(Condition{.lacks = {*trigger.once}}, source, target.figure) == 0) return;
    running_triggers_.push_back(running);
    perhaps(chance_of(trigger.when, source, target.figure), [&] {
        if (trigger.once) unsettle_conditions();
        perhaps(trigger.chance, [&] { run(trigger.effects, source, {&target, 1}, HarmOrigin::trigger); });
    });
    running_triggers_.pop_back();
}

void Forecaster::run_own_triggers(Figure& bearer, TriggerEvent on, const FigureTarget& target,
                                  const ForecastSource& about) {
    if (!bearer.actor->totals.trigger_events.has(on) && !bearer.latest().totals.trigger_events.has(on)) return;
    using Triggers = SmallList<const Trigger*, 4>;
    const auto triggers_of = [&](const Actor& form) {
        Triggers found;
        for_each_passive_on(on, context_, form, [&](const Passive& passive) {
            for (const Trigger& trigger : passive.triggers)
                if (trigger.on == on) found.push_back(&trigger);
        });
        return found;
    };
    const Triggers borne = triggers_of(*bearer.actor);
    Triggers triggers = borne;
    // Two rings of a kind fire twice, but what a later form merely keeps does not.
    if (!bearer.later_forms.empty())
        for (const Trigger* trigger : triggers_of(bearer.latest()))
            if (!contains(borne, trigger)) triggers.push_back(trigger);

    const Actor* hero = target.figure != nullptr && target.figure->actor->is_hero() ? target.figure->actor : nullptr;
    const ForecastSource source{.actor = bearer.actor,
                                .hero = bearer.actor->is_hero() ? bearer.actor : hero,
                                .centre = target.cell,
                                .cause = cause_of(*bearer.actor),
                                .using_ = about.using_,
                                .element = about.element};
    end_statuses_if(bearer, [&](StatusId /*status*/, const StatusDef& def) { return def.ends_on.has(on); });
    for (const Trigger* trigger : triggers) run_trigger(*trigger, source, target);
}

void Forecaster::run_triggers(Figure& bearer, TriggerEvent on, Figure* other, const ForecastSource& about) {
    run_own_triggers(bearer, on, {other != nullptr ? other->at() : bearer.at(), other, bearer.at()}, about);
}

void Forecaster::run_triggers_at(Figure& bearer, TriggerEvent on, Point cell, const ForecastSource& about) {
    const Figures there = figures_at(cell);
    run_own_triggers(bearer, on, {cell, there.empty() ? nullptr : there.front(), bearer.at()}, about);
}

void Forecaster::run_item_triggers(Figure& hero, ItemId item, TriggerEvent on) {
    run_handled_triggers(hero, context_.content[item].passive.triggers, on);
}

void Forecaster::run_handled_triggers(Figure& hero, const std::vector<Trigger>& triggers, TriggerEvent on) {
    const ForecastSource source{.actor = hero.actor, .hero = hero.actor, .centre = hero.at()};
    for (const Trigger& trigger : triggers)
        if (trigger.on == on) run_trigger(trigger, source, {hero.at(), &hero, hero.at()});
}

}  // namespace ark::rules
