#include "rules/effects/triggers.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"

namespace ark::rules {
namespace {

constexpr int deepest_nesting = 24;
constexpr int most_nested_runs = 4096;

struct Owner {
    std::string_view table;
    std::string_view key;
};

template <class Def>
Owner owner_of(const Def& def) {
    return {Def::table, def.key};
}

// Those that were armed at the moment itself fire, so a lever with an "on" and an "off" trigger flips once.
void fire_triggers(TurnContext& game, const std::vector<const Trigger*>& armed, Owner owner, const EffectSource& source,
                   const Target& target) {
    for (const Trigger* trigger : armed) {
        const std::pair<const Trigger*, const Actor*> running_triggers{trigger, source.actor};
        // Thorns do not answer thorns.
        if (trigger->on > TriggerEvent::kill && contains(game.scratch.running_triggers, running_triggers)) continue;
        if (!game.state.dice.chance(trigger->chance)) continue;
        const Nesting nesting{game, owner.table, owner.key};
        if (!nesting) return;
        if (trigger->once) set_flag(game, source.hero, *trigger->once, true);
        game.scratch.running_triggers.push_back(running_triggers);
        run_effects(game, trigger->effects, source, std::span{&target, 1});
        game.scratch.running_triggers.pop_back();
    }
}

void collect_armed(ReadContext context, const std::vector<Trigger>& triggers, TriggerEvent trigger_event,
                   const TriggerContext& trigger_context, std::vector<const Trigger*>& armed) {
    for (const Trigger& trigger : triggers)
        if (trigger.on == trigger_event && is_armed(context, trigger, trigger_event, trigger_context))
            armed.push_back(&trigger);
}

void fire_own(TurnContext& game, Actor& bearer, TriggerEvent trigger_event, const Target& target,
              TriggerContext trigger_context) {
    Actor* hero = target.actor != nullptr && target.actor->is_hero() ? target.actor : nullptr;
    if (bearer.is_hero()) hero = &bearer;
    trigger_context = {&bearer, target.actor, hero, trigger_context.using_, trigger_context.element};
    std::vector<const Trigger*> armed;
    for_each_passive(game, bearer, [&](const Passive& passive) {
        collect_armed(game, passive.triggers, trigger_event, trigger_context, armed);
    });
    end_statuses_if(game, bearer, [&](StatusId, const StatusDef& def) { return def.ends_on.has(trigger_event); });
    const EffectSource source{.actor = &bearer,
                              .hero = hero,
                              .centre = target.cell,
                              .cause = cause_of(bearer),
                              .using_ = trigger_context.using_,
                              .element = trigger_context.element};
    const Owner owner =
        bearer.kind ? owner_of(game.content[*bearer.kind]) : owner_of(game.content[game.hero(bearer).class_]);
    fire_triggers(game, armed, owner, source, target);
}

template <class Def>
void fire_handled(TurnContext& game, Actor& hero, const Def& def, const std::vector<Trigger>& triggers,
                  TriggerEvent trigger_event, Point cell, std::optional<ItemId> using_) {
    std::vector<const Trigger*> armed;
    collect_armed(game, triggers, trigger_event, about(hero, using_), armed);
    if (armed.empty()) return;
    const EffectSource source{.actor = &hero, .hero = &hero, .centre = cell, .using_ = using_};
    fire_triggers(game, armed, owner_of(def), source, {cell, game.actor_at(cell), hero.at});
}

}  // namespace

Nesting::Nesting(TurnContext& game, std::string_view table, std::string_view key) : game_(game) {
    ++game.nesting;
    ++game.nested_runs;
    if (game.loop_cut || (game.nesting <= deepest_nesting && game.nested_runs <= most_nested_runs)) return;
    game.loop_cut = true;
    game.tell(Witnesses::all(), event::LoopCut{table, std::string{key}});
}

Nesting::~Nesting() {
    if (--game_.nesting > 0) return;
    game_.nested_runs = 0;
    game_.loop_cut = false;
}

void run_triggers(TurnContext& game, Actor& bearer, TriggerEvent trigger_event, Actor* other,
                  const TriggerContext& trigger_context) {
    if (!bearer.totals.trigger_events.has(trigger_event)) return;
    // With no other party, only what a creature does of itself falls on itself.
    const bool on_itself = trigger_event == TriggerEvent::turn || trigger_event == TriggerEvent::wake ||
                           trigger_event == TriggerEvent::cast;
    Actor* target = other == nullptr && on_itself ? &bearer : other;
    fire_own(game, bearer, trigger_event, {target != nullptr ? target->at : bearer.at, target, bearer.at},
             trigger_context);
}

void run_triggers_at(TurnContext& game, Actor& bearer, TriggerEvent trigger_event, Point cell) {
    if (bearer.totals.trigger_events.has(trigger_event))
        fire_own(game, bearer, trigger_event, {cell, game.actor_at(cell), bearer.at}, {});
}

void run_spot_triggers(TurnContext& game, Actor& hero, Point cell, TriggerEvent trigger_event,
                       std::optional<ItemId> using_) {
    for (const PlacedSpot& mark : game.here().spots)
        if (mark.at == cell)
            fire_handled(game, hero, game.content[mark.spot], game.content[mark.spot].triggers, trigger_event, cell,
                         using_);
}

void run_item_triggers(TurnContext& game, Actor& hero, ItemId item, TriggerEvent trigger_event) {
    fire_handled(game, hero, game.content[item], game.content[item].passive.triggers, trigger_event, hero.at, {});
}

void run_place_triggers(TurnContext& game, Actor& hero, TriggerEvent trigger_event) {
    const PlaceDef& place = game.content[game.here().id];
    fire_handled(game, hero, place, place.triggers, trigger_event, hero.at, {});
}

void run_script(TurnContext& game, ScriptId script, const EffectSource& source) {
    const ScriptDef& def = game.content[script];
    if (!holds(game, def.when,
               {source.actor, game.actor_at(source.centre), source.hero, source.using_, source.element}))
        return;
    if (const Nesting nesting{game, ScriptDef::table, def.key})
        run_effects_at(game, def.effects, source, source.centre);
}

void run_fuse(TurnContext& game, const timer::Fuse& fuse) {
    Actor* actor = fuse.actor ? actor_with_id(game.here(), *fuse.actor) : nullptr;
    if (actor != nullptr && !actor->is_alive()) actor = nullptr;
    run_script(game, fuse.script,
               {.actor = actor,
                .hero = actor != nullptr && actor->is_hero() ? actor : nullptr,
                .centre = fuse.at,
                .cause = fuse.cause,
                .announced = game.content[fuse.script].warns});
}

}  // namespace ark::rules
