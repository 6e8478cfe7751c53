#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/forecast/forecaster.hpp"
#include "rules/view/senses.hpp"

// Forecasting wounds, blows and statuses.
namespace ark::rules {

Figure& Forecaster::figure_of(const Actor& actor) {
    if (Figure* known = find_by(figures_, &Figure::actor, &actor)) return *known;
    return figures_.emplace_back(
        Figure{.actor = &actor, .cells = {actor.at}, .may_be_gone = assumptions_.monsters_move && !actor.is_hero()});
}

Figures Forecaster::figures_at(Point cell) {
    const Actor* viewer = assumptions_.viewer;
    const Actor* occupant = context_.actor_at(cell);
    if (occupant != nullptr && (viewer == nullptr || who(context_, *occupant).seen_by.has(viewer->id)))
        figure_of(*occupant);
    Figures there;
    for (Figure& figure : figures_)
        if (figure.actor->is_alive() && contains(figure.cells, cell)) there.push_back(&figure);
    return there;
}

bool Forecaster::stops_bolt(Point cell) { return std::ranges::any_of(figures_at(cell), &Figure::surely_blocks); }

void Forecaster::suffer(Figure& figure, impact::Harm wound, const ForecastSource& source) {
    if (figure.actor->is_hero() && !source.announced) {
        wound.most = std::min(wound.most, figure.greatest(unannounced_limit));
        wound.mean = std::min(wound.mean, wound.most * 100);
    }
    note(figure, wound);
    for (const Point cell : figure.cells) endanger(cell);
    figure.most_lost += wound.most;
    Figure* attacker = source.actor != nullptr ? &figure_of(*source.actor) : nullptr;
    if (figure.actor->mood == Mood::asleep)
        perhaps(even_chance, [&] { run_triggers(figure, TriggerEvent::wake, &figure); });
    perhaps(sure_if(!figure.may_die()), [&] { run_triggers(figure, TriggerEvent::hurt, attacker, source); });
    if (figure.may_die()) perhaps(even_chance, [&] { die(figure, attacker); });
}

void Forecaster::die(Figure& figure, Figure* killer) {
    if (is_landing_) return deaths_.push_back({&figure, killer, chance_});
    if (add_once(figure.died_on, figure.at())) run_triggers(figure, TriggerEvent::kill, killer);
    const auto depth = std::ranges::count_if(
        running_triggers_, [](const auto& running) { return running.first->on == TriggerEvent::slay; });
    if (killer != nullptr && add_once(figure.slain_on, std::pair{figure.at(), static_cast<int>(depth)}))
        run_triggers(*killer, TriggerEvent::slay, &figure);
}

void Forecaster::follow_queued_deaths() {
    const int chance = chance_;
    for (const QueuedDeath& death : std::exchange(deaths_, {})) {
        chance_ = death.chance;
        die(*death.figure, death.killer);
    }
    chance_ = chance;
}

void Forecaster::harm(Figure& figure, impact::Harm wound, const ForecastSource& source) {
    if (wound.most > 0) return suffer(figure, wound, source);
    add_once(forecast_.immune, figure.actor->id);
    if (source.actor != nullptr && source.actor != figure.actor)
        run_triggers(figure, TriggerEvent::shrug, &figure_of(*source.actor), source);
}

void Forecaster::strike(const Actor& attacker, Figure& target, const Swing& swing, std::optional<ItemId> with) {
    Figure& striker = figure_of(attacker);
    const auto at_worst = [&](int roll) {
        return striker.greatest([&](const Actor& own) {
            return target.greatest([&](const Actor& other) { return blow_damage(context_, own, other, swing, roll); });
        });
    };
    const ForecastSource source{.actor = &attacker,
                                .cause = cause_of(attacker),
                                .using_ = with,
                                .element = swing.weapon.element,
                                .announced = swing.announced};
    const int odds = blocks(context_, attacker, *target.actor, swing)
                         ? 0
                         : hit_faces(context_, attacker, *target.actor, swing) * 100 / die_faces;
    const int most = at_worst(swing.weapon.damage.high);
    const impact::Harm wound{most, (at_worst(swing.weapon.damage.low) + most) * odds / 2};
    const bool may_surprise =
        target.greatest([](const Actor& form) { return static_cast<int>(is_surprised(form)); }) > 0;
    // Its mean already counts the misses.
    harm(target, wound, source);
    if (odds < 100 || !target.later_forms.empty())
        perhaps(std::max(1, 100 - odds), [&] {
            run_triggers(target, TriggerEvent::dodge, &striker, source);
            run_triggers(striker, TriggerEvent::miss, &target, source);
        });
    if (most == 0) return;
    perhaps(std::max(1, odds), [&] {
        if (source.element) end_statuses_by(target, *source.element);
        perhaps(sure_if(!target.may_die()), [&] { run_triggers(target, TriggerEvent::struck, &striker, source); });
        run_triggers(striker, TriggerEvent::hit, &target, source);
        if (may_surprise) run_triggers(striker, TriggerEvent::ambush, &target, source);
    });
}

void Forecaster::destroy(Figure& figure, const Actor* killer) {
    // A hero may be healed before it happens.
    const int health = figure.actor->is_hero() ? figure.actor->stats().health.value : figure.actor->health;
    note(figure, impact::Harm{health, health * 100});
    for (const Point cell : figure.cells) endanger(cell);
    figure.most_lost += figure.actor->health;
    die(figure, killer != nullptr ? &figure_of(*killer) : nullptr);
}

void Forecaster::alter(Figure& figure, const std::function<void(Actor&)>& change) {
    Actor form = figure.latest();
    change(form);
    if (form == figure.latest()) return;
    form.totals = {totals_of(context_, form)};
    figure.later_forms.push_back(std::move(form));
    figure.is_affected = true;
}

void Forecaster::afflict(Figure& figure, StatusId status, int turns) {
    const StatusDef& def = context_.content[status];
    if (figure.greatest([&](const Actor& form) { return static_cast<int>(!shrugs_off(context_, form, status)); }) ==
        0) {
        if (def.harmful) add_once(forecast_.immune, figure.actor->id);
        return;
    }
    const bool is_brief = def.passive.traits.has(Trait::helpless) && figure.actor->has(Trait::boss);
    note(figure, impact::StatusGain{status, is_brief ? 1 : turns});
    if (is_under(figure.latest(), status)) return;
    end_statuses_if(figure, [&](StatusId other, const StatusDef& /*def*/) { return contains(def.ends, other); });
    alter(figure, [&](Actor& form) { form.statuses.push_back({status, turns}); });
}

void Forecaster::change_resource(Figure& figure, ResourceId resource, int amount) {
    const int before = points_of(figure.latest(), resource);
    alter(figure, [&](Actor& form) { add_points(context_, form, resource, amount); });
    if (const int change = points_of(figure.latest(), resource) - before; change != 0)
        note(figure, impact::ResourceChange{resource, change});
}

void Forecaster::end_statuses_if(Figure& figure, const std::function<bool(StatusId, const StatusDef&)>& ends) {
    const auto is_ended = [&](const Affliction& held) { return ends(held.status, context_.content[held.status]); };
    if (std::ranges::none_of(figure.latest().statuses, is_ended)) return;
    for (const Affliction& held : figure.latest().statuses)
        if (is_ended(held)) note(figure, impact::StatusEnd{held.status});
    alter(figure, [&](Actor& form) { std::erase_if(form.statuses, is_ended); });
}

void Forecaster::end_statuses_by(Figure& figure, ElementId element) {
    end_statuses_if(figure, [&](StatusId /*status*/, const StatusDef& def) { return contains(def.ended_by, element); });
}

}  // namespace ark::rules
