#include "rules/forecast/risk_estimate.hpp"

#include "rules/creatures/hazards.hpp"
#include "rules/forecast/announced.hpp"
#include "rules/scripts/harm.hpp"
#include "rules/time/scheduler.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// Beyond these the estimate stops learning. The rules hold the loss to whatever it has come to.
constexpr int most_rounds = 5;
constexpr std::size_t most_forms = 8;
constexpr std::int64_t greatest_risk = 99'999;

int times(int damage, int count) { return static_cast<int>(std::min(std::int64_t{damage} * count, greatest_risk)); }

// It only takes health each turn, which is counted apart.
bool is_plain_wound(const StatusDef& status) {
    return status.damage > 0 && status.ends.empty() && status.passive.stats == Stats{} && status.passive.weak.empty();
}

bool has_gas_that_bursts(ReadContext context, Point cell, ElementId element) {
    const CloudCell* cloud = context.here().size().contains(cell) ? context.cloud_at(cell) : nullptr;
    const Reaction* blast = cloud != nullptr ? reaction_to(context.content[cloud->cloud].reactions, element) : nullptr;
    return blast != nullptr && !blast->effects.empty();
}

bool costs_no_health(const StatusDef& status) { return status.damage == 0 && status.passive.stats.health == 0; }

// False if it can add to the risk only by making something else worse.
bool is_risk_by_itself(const Content& content, const Effect& effect) {
    if (effect.radius > 0 || effect.at || !effect.whom.empty()) return true;
    const Overloaded is_risk{[&](const effect::Afflict& given) {
                                 const StatusDef& status = content[given.status];
                                 return !costs_no_health(status) || status.passive.traits.has(Trait::helpless) ||
                                        !status.passive.triggers.empty();
                             },
                             [&](const effect::Resource& gain) { return content[gain.resource].per_point.health != 0; },
                             [](const effect::Heal& /*healing*/) { return false; },
                             [](const auto& /*other*/) { return true; }};
    return std::visit(is_risk, effect.do_);
}

bool has_risky_turn_triggers(ReadContext context, const Actor& hero) {
    bool is_risky = context.index().has_turn_triggers;
    for_each_passive_on(TriggerEvent::turn, context, hero, [&](const Passive& passive) {
        for (const Trigger& trigger : passive.triggers)
            if (trigger.on == TriggerEvent::turn)
                for (const Effect& effect : trigger.effects)
                    is_risky = is_risky || is_risk_by_itself(context.content, effect);
    });
    return is_risky;
}

}  // namespace

RiskEstimate::RiskEstimate(ReadContext context, const Actor& hero, Tick end)
    : context_(context), hero_(hero), at_(hero.at), end_(end) {
    context.for_each_actor_in(context.hero(hero).senses.sight, [&](const Actor& other) {
        if (are_enemies(hero, other) && hero_sees(context, seat_of(hero.id), other)) foes_.push_back(&other);
    });
    for (const Affliction& held : hero.statuses)
        if (context.content[held.status].passive.traits.has(Trait::helpless))
            learn_helplessness(held.turns, context.state.now - 1);
}

int RiskEstimate::world_turns_after(Tick tick) const {
    const Tick first = tick < first_world_turn() ? first_world_turn() : (tick / ticks_per_turn + 1) * ticks_per_turn;
    return first < end_ ? static_cast<int>((end_ - 1 - first) / ticks_per_turn) + 1 : 0;
}

// As in the scheduler: a hero who is helpless when due loses the turn, but not for ever.
void RiskEstimate::learn_helplessness(int turns, Tick when) {
    if (turns == 0) return;
    const Tick first = when < first_world_turn() ? first_world_turn() : (when / ticks_per_turn + 1) * ticks_per_turn;
    const Tick last = std::min(first + (turns - 1) * ticks_per_turn, context_.state.now + longest_helplessness);
    for (; end_ <= last; has_news_ = true) end_ += time_of(hero_);
}

template <class What>
void RiskEstimate::learn_lasting(std::vector<Since<What>>& known, What what, Tick when) {
    Since<What>* same = find_by(known, &Since<What>::what, what);
    if (same != nullptr && same->tick <= when) return;
    (same != nullptr ? *same : known.emplace_back()) = {what, when};
    has_news_ = has_news_ || world_turns_after(when) > 0;
}

void RiskEstimate::learn_form(const Actor& real, const Actor& form) {
    if (&real == &hero_) {
        const bool matters =
            form.statuses.size() < real.statuses.size() || form.stats().armour < real.stats().armour ||
            form.stats().frailty > real.stats().frailty ||
            std::ranges::any_of(
                form.statuses,
                [&](const Affliction& held) {
                    return !is_under(real, held.status) && !is_plain_wound(context_.content[held.status]);
                });
        if (matters && hero_forms_.size() < most_forms && add_once(hero_forms_, form)) has_news_ = true;
        return;
    }
    const bool is_worse = form.kind != real.kind || form.stats().damage > real.stats().damage ||
                          form.stats().speed > real.stats().speed || form.stats().might > real.stats().might ||
                          weapon_of(form) != weapon_of(real) || form.stats().reach > real.stats().reach;
    if (is_worse && foe_forms_.size() < most_forms && add_once(foe_forms_, form)) has_news_ = true;
}

RiskEstimate::Aftermath RiskEstimate::learn_from(const Forecast& forecast, Tick when) {
    Aftermath aftermath{times(forecast.most_damage(hero_.id), 1)};
    for (const Impact& one : forecast.impacts) {
        aftermath.moves_someone = aftermath.moves_someone || std::holds_alternative<impact::Move>(one.what);
        const auto* gain = std::get_if<impact::StatusGain>(&one.what);
        if (gain == nullptr || one.who != hero_.id) continue;
        const StatusDef& status = context_.content[gain->status];
        if (status.damage > 0) learn_lasting(wounds_, gain->status, when);
        if (status.passive.traits.has(Trait::helpless))
            aftermath.helpless_turns = std::max(aftermath.helpless_turns, gain->turns);
    }
    for (const Exposure& exposure : forecast.exposures)
        if (exposure.who == hero_.id) learn_lasting(hazards_, exposure.hazard, when);
    learn_helplessness(aftermath.helpless_turns, when);
    return aftermath;
}

RiskEstimate::Aftermath RiskEstimate::follow(Tick when, const Work& work, int limit) {
    Forecaster forecaster{context_, {.viewer = &hero_, .cells = ForecastCells::unlisted}};
    has_followed_ = true;
    Figure& hero = forecaster.figure_of(hero_);
    hero.cells.front() = at_;
    hero.later_forms = hero_forms_;
    hero.is_affected = at_ != hero_.at;
    work(forecaster, hero);
    const Forecast forecast = forecaster.finish();
    if (forecast.most_damage(hero_.id) > limit) return {};
    for (const Figure& figure : forecaster.figures())
        if (!figure.later_forms.empty() && (&figure == &hero || contains(foes_, figure.actor)))
            learn_form(*figure.actor, figure.latest());
    Aftermath aftermath = learn_from(forecast, when);
    aftermath.cells = std::move(hero.cells);
    return aftermath;
}

RiskEstimate::Aftermath RiskEstimate::follow_action(const Action& action) {
    return follow(context_.state.now - 1,
                  [&](Forecaster& forecaster, Figure& /*hero*/) { forecast_action(forecaster, hero_, action); });
}

int RiskEstimate::from_statuses() const {
    const auto each_turn = [&](StatusId status) {
        const StatusDef& def = context_.content[status];
        int most = softened(context_, hero_, def.damage, def.element, false);
        for (const Actor& form : hero_forms_)
            most = std::max(most, softened(context_, form, def.damage, def.element, false));
        return std::min(most, unannounced_limit(hero_));
    };
    const int turns = world_turns_after(-1);
    int total = 0;
    for (const Affliction& held : hero_.statuses) {
        if (context_.content[held.status].damage == 0) continue;
        const auto* renewed = find_by(wounds_, &Since<StatusId>::what, held.status);
        total += each_turn(held.status) *
                 std::min(turns, held.turns + (renewed != nullptr ? world_turns_after(renewed->tick) : 0));
    }
    for (const auto& [status, since] : wounds_)
        if (!is_under(hero_, status)) total += each_turn(status) * world_turns_after(since);
    // Health that a status lends goes with it.
    int least_full = hero_.health;
    for (const Actor& form : hero_forms_) least_full = std::min<int>(least_full, form.stats().health);
    return total + hero_.health - least_full;
}

int RiskEstimate::from_ground() {
    const Content& content = context_.content;
    const auto from = [&](Hazard ground, Tick since) {
        const auto stay = [&](Forecaster& forecaster, Figure& hero) { forecaster.stay_in(hero, ground); };
        const int turns = world_turns_after(since);
        return turns == 0 ? 0 : times(follow(std::max(since, first_world_turn()), stay).damage, turns);
    };
    int total = 0;
    const TerrainId terrain = context_.here().terrain[at_];
    if (context_.here().flags_at(at_).has(TerrainFlag::acts_on_stay) &&
        (context_.index().chasms[at_] || may_hurt(content, content[terrain].on_stay)))
        total += from(terrain, -1);
    const CloudCell* cloud = context_.cloud_at(at_);
    if (cloud != nullptr && may_hurt(content, content[cloud->cloud].on_stay)) total += from(cloud->cloud, -1);
    // A copy, since following one may add another.
    for (const auto& [hazard, since] : std::vector{hazards_})
        if (hazard != Hazard{terrain} && (cloud == nullptr || hazard != Hazard{cloud->cloud}))
            total += from(hazard, since);
    return total;
}

// Fire that reaches the hero's cell, or lights a gas in sight.
int RiskEstimate::from_spreading_fire() {
    const int turns = world_turns_after(-1);
    const Window& sight = context_.hero(hero_).senses.sight;
    std::vector<std::pair<Point, ElementId>> touches;
    const auto radiate = [&](Point from, ElementId element) {
        for (const Point step : steps)
            if (const Point cell = from + step; cell == at_ || has_gas_that_bursts(context_, cell, element))
                add_once(touches, std::pair{cell, element});
    };
    for (const TurnTimers& due : context_.here().schedule) {
        if (due.turn > context_.state.turn + turns) break;
        for (const Timer& timer : due.timers) {
            const auto* burn = std::get_if<timer::Burn>(&timer);
            if (burn == nullptr || !sight[burn->at]) continue;
            if (const auto& radiance = context_.terrain(burn->at).radiates) radiate(burn->at, radiance->element);
        }
    }
    if (touches.empty()) return 0;
    const auto spread = [&](Forecaster& forecaster, Figure& /*hero*/) {
        for (const auto& [cell, element] : touches) forecaster.touch(cell, element, {});
    };
    const int damage = follow(first_world_turn(), spread).damage;
    // Fire spreads before clouds act, so the steam that it raises scalds in the same turn.
    for (const auto& [hazard, since] : std::vector{hazards_})
        if (since == first_world_turn() && std::holds_alternative<CloudId>(hazard))
            learn_lasting(hazards_, hazard, since - 1);
    return damage;
}

// So far there is nothing that could be made worse, and nothing is still to come.
bool RiskEstimate::is_calm() const {
    const auto is_harmless = [&](const Affliction& held) { return costs_no_health(context_.content[held.status]); };
    return !has_followed_ && foes_.empty() && std::ranges::all_of(hero_.statuses, is_harmless) &&
           announcements(context_, end_).empty();
}

int RiskEstimate::from_turn_triggers() {
    const int turns = world_turns_after(-1);
    if (turns == 0 || !(hero_.totals.trigger_events.has(TriggerEvent::turn) || context_.index().has_turn_triggers))
        return 0;
    if (is_calm() && !has_risky_turn_triggers(context_, hero_)) return 0;
    const auto pass_turn = [&](Forecaster& forecaster, Figure& hero) {
        forecaster.run_triggers(hero, TriggerEvent::turn, &hero);
        forecaster.run_handled_triggers(hero, context_.content[context_.here().id].triggers, TriggerEvent::turn);
    };
    return times(follow(first_world_turn(), pass_turn).damage, turns);
}

int RiskEstimate::from_announcements() {
    int total = 0;
    for (const Announcement& announced : announcements(context_, end_))
        total += learn_from(forecast_announced(context_, announced, hero_, at_), announced.lands).damage;
    return total;
}

int RiskEstimate::total_at(Point cell) {
    at_ = cell;
    std::int64_t total = 0;
    has_news_ = true;
    for (int round = 0; round < most_rounds && has_news_; ++round) {
        if (!hero_.statuses.empty())
            if (const auto later = less_protected(context_, hero_, world_turns_after(-1))) learn_form(hero_, *later);
        has_news_ = false;
        // One to a statement, since each may learn something that the next uses.
        total = from_ground();
        total += from_spreading_fire();
        total += from_turn_triggers();
        total += from_announcements();
        total += from_foes();
        total += from_statuses();
    }
    if (!context_.state.scripts.waiting.empty())
        total += risk_from_sleeping_calls(context_, hero_, world_turns_after(-1));
    // The built-in game has no such bystander, and should not pay for the search.
    if (context_.content.packs.size() > 1 && !context_.content.programs.files.empty())
        total += risk_from_bystanders(context_, hero_, world_turns_after(-1));
    return static_cast<int>(std::min(total, greatest_risk));
}

}  // namespace ark::rules
