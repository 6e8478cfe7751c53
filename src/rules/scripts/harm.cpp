#include "rules/scripts/harm.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/effects.hpp"
#include "rules/forecast/forecaster.hpp"
#include "rules/scripts/calls.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/terrain/living_terrain.hpp"

namespace ark::rules {
namespace {

bool may_wound_at_once(const Effect& effect) {
    const auto* run = std::get_if<effect::RunScript>(&effect.do_);
    return std::holds_alternative<effect::Damage>(effect.do_) || std::holds_alternative<effect::Strike>(effect.do_) ||
           std::holds_alternative<effect::Perish>(effect.do_) || (run != nullptr && run->after == 0);
}

// A script that can do none is not compiled for it.
const programs::HarmBound& bound_of(const Content& content, programs::FunctionAddress address) {
    static const programs::HarmBound harmless;
    const ProgramDef& def = content.programs.files[address.program];
    return def.functions[address.function].most_harm == 0 ? harmless
                                                          : programs::compiled(def).facts[address.function].harm;
}

// By the TOML scripts that it runs, or the functions that it calls by name.
bool passes_harm_on(const Content& content, const programs::HarmBound& bound) {
    const auto wounds = [&](const std::string& key) {
        const std::optional<ScriptId> script = content.find<ScriptDef>(key);
        return script && std::ranges::any_of(content[*script].effects, may_wound_at_once);
    };
    const auto may_wound = [&](const std::string& name) {
        effect::Call call{name};
        const auto address = programs::resolve_call(content, call).empty()
                                 ? programs::find_function(content, call.function)
                                 : std::nullopt;
        if (!address) return false;
        const programs::HarmBound& its = bound_of(content, *address);
        return its.to_anyone + its.to_me + its.to_other > 0 || !its.functions.empty() ||
               std::ranges::any_of(its.scripts, wounds);
    };
    return std::ranges::any_of(bound.scripts, wounds) || std::ranges::any_of(bound.functions, may_wound);
}

// Not held below the hero's health, which may rise before it lands.
int share_of(const Actor& hero, int harm) { return std::min(harm, unannounced_limit(hero)); }

template <class Counts>
int risk_from_waiting(ReadContext context, const Actor& hero, const Counts& counts) {
    int total = 0;
    for (const WaitingCall& call : context.state.scripts.waiting) {
        const auto address =
            counts(call) ? programs::find_function(context.content, call.file, call.function) : std::nullopt;
        if (address) total += share_of(hero, most_harm_of_call(context, *address, call.parties));
    }
    return total;
}

}  // namespace

bool may_do_harm(const Content& content, const effect::Call& call) {
    const std::optional<programs::FunctionAddress> address = programs::find_function(content, call.function);
    if (!address) return false;
    const programs::HarmBound& bound = bound_of(content, *address);
    return bound.to_anyone + bound.to_me + bound.to_other > 0 || passes_harm_on(content, bound);
}

int most_harm_of_call(ReadContext context, programs::FunctionAddress address, const CallParties& parties) {
    const programs::HarmBound& bound = bound_of(context.content, address);
    if (passes_harm_on(context.content, bound)) return programs::unbounded_harm;
    const auto is_hero = [&](ActorId id) { return seat_of(id) < context.state.heroes.size(); };
    return bound.to_anyone + (is_hero(parties.me) ? bound.to_me : 0) + (is_hero(parties.other) ? bound.to_other : 0);
}

void forecast_call(const effect::Call& call, const Prediction& on) {
    const ReadContext context = on.forecaster.context();
    on.forecaster.unsettle_conditions();
    const std::optional<programs::FunctionAddress> address = programs::find_function(context.content, call.function);
    if (!address || !is_for_here(context, *address)) return;

    const Actor* other = on.creature != nullptr ? on.creature->actor : nullptr;
    const Actor* me = on.source.actor != nullptr ? on.source.actor : other;
    const Actor* hero = on.source.hero != nullptr ? on.source.hero : &hero_nearest(context, on.cell);
    if (other != nullptr && other->is_hero()) hero = other;
    const CallParties parties{.me = me != nullptr ? me->id : ActorId{},
                              .other = other != nullptr ? other->id : ActorId{}};
    const int harm = share_of(*hero, most_harm_of_call(context, *address, parties));
    const Actor* dealer = me != nullptr && !me->is_hero() ? me : nullptr;
    if (harm > 0)
        on.forecaster.harm(on.forecaster.figure_of(*hero), {harm, harm * even_chance},
                           {.actor = dealer, .cause = dealer != nullptr ? cause_of(*dealer) : Mishap::fate});
}

int risk_from_sleeping_calls(ReadContext context, const Actor& hero, int turns) {
    return risk_from_waiting(context, hero, [&](const WaitingCall& call) {
        return call.wakes && *call.wakes <= context.state.turn + turns;
    });
}

int risk_from_prompts(ReadContext context, const Actor& hero) {
    return risk_from_waiting(context, hero, [&](const WaitingCall& call) { return is_prompt_for(call, hero.id); });
}

int risk_from_bystanders(ReadContext context, const Actor& hero, int turns) {
    int total = 0;
    const auto add_calls = [&](const Actor& bearer, const Effects& effects) {
        for (const Effect& effect : effects) {
            const auto* call = std::get_if<effect::Call>(&effect.do_);
            const auto address =
                call != nullptr ? programs::find_function(context.content, call->function) : std::nullopt;
            if (address && is_for_here(context, *address))
                total += share_of(hero, most_harm_of_call(context, *address, {.me = bearer.id, .other = bearer.id}));
        }
    };
    context.for_each_actor_in(context.hero(hero).senses.sight, [&](const Actor& other) {
        if (other.is_hero() || are_enemies(hero, other) || !other.totals.trigger_events.has(TriggerEvent::turn)) return;
        for_each_passive(context, other, [&](const Passive& passive) {
            for (const Trigger& trigger : passive.triggers)
                if (trigger.on == TriggerEvent::turn) add_calls(other, trigger.effects);
        });
    });
    return std::min(total, hero.stats().health.value) * turns;
}

int risk_from_hooks(ReadContext context, const Actor& hero, const Action& action) {
    int total = 0;
    for (const Hook* hook : hooks_set_off_by(context, action))
        total += share_of(hero, most_harm_of_call(context, {hook->program, hook->function}, {.me = hero.id}));
    return total;
}

bool announce_blow(TurnContext& game, timer::Blow blow, const std::vector<Point>& cells, int turns) {
    std::size_t announced = cells.size();
    for (const TurnTimers& due : game.here().schedule)
        for (const Timer& timer : due.timers) announced += std::holds_alternative<timer::Blow>(timer) ? 1 : 0;
    if (announced > most_announced_cells) return false;

    // A hero who is due at a world turn's tick acts before it.
    Turn last_unanswered = game.state.turn;
    game.for_each_living_hero([&](const Actor& hero) {
        last_unanswered =
            std::max(last_unanswered, static_cast<Turn>((hero.due + ticks_per_turn - 1) / ticks_per_turn));
    });
    for (const Point cell : cells) {
        blow.at = cell;
        if (game.here().index.open[cell]) add_timer(game, last_unanswered + turns, blow);
    }
    return true;
}

void land_blow(TurnContext& game, const timer::Blow& blow) {
    run_effects_at(game, effects_of(blow), blow_source<Actor>(blow), blow.at);
}

}  // namespace ark::rules
