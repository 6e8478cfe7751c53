#include "rules/effects/triggers.hpp"

#include "base/small_list.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/sources.hpp"

namespace ark::rules {
namespace {

using ArmedTriggers = SmallList<const Trigger*, 4>;

struct TriggerOwner {
    std::string_view table;
    std::string_view key;
    std::span<const Trigger> triggers;
};

template <class Def>
TriggerOwner owner_of(const Def& def, std::span<const Trigger> triggers) {
    return {Def::table, def.key, triggers};
}

void note_trigger(TurnContext& game, TraceKind kind, TriggerOwner owner, const Trigger& trigger) {
    if (game.trace == nullptr) return;
    int number = 0;
    for (const Trigger& one : owner.triggers)
        if (&one == &trigger) number = static_cast<int>(&one - owner.triggers.data()) + 1;
    game.note(kind, std::string{owner.table}.append(".").append(owner.key), name_of(trigger.on), number);
}

// Those that wait for a turn or a blow would fill every trace.
void note_unarmed(TurnContext& game, TriggerOwner owner, TriggerEvent on, const TriggerContext& parties) {
    if (game.trace == nullptr || !is_set_off_by_hero(on)) return;
    for (const Trigger& trigger : owner.triggers)
        if (trigger.on == on && !is_armed(game, trigger, on, parties))
            note_trigger(game, trigger.once && holds(game, trigger.when, parties) ? TraceKind::spent : TraceKind::unmet,
                         owner, trigger);
}

// Those that were armed at the moment itself fire, so a lever with an "on" and an "off" trigger flips once.
void run_armed(TurnContext& game, const ArmedTriggers& armed, TriggerOwner owner, const EffectSource& source,
               const Target& target) {
    for (const Trigger* trigger : armed) {
        const std::pair<const Trigger*, const Actor*> running{trigger, source.actor};
        // A reaction cannot set itself off again, or two thorn coats would loop.
        if (is_reaction(trigger->on) && contains(game.running_triggers, running)) continue;
        const bool is_lucky = game.state.dice.chance(trigger->chance);
        note_trigger(game, is_lucky ? TraceKind::fired : TraceKind::unlucky, owner, *trigger);
        if (!is_lucky) continue;
        const Nesting nesting{game, owner.table, owner.key};
        if (!nesting) return;
        if (trigger->once) set_flag(game, source.hero, *trigger->once, true);
        game.running_triggers.push_back(running);
        run_effects(game, trigger->effects, source, std::span{&target, 1});
        game.running_triggers.pop_back();
    }
}

void collect_armed(ReadContext context, const std::vector<Trigger>& triggers, TriggerEvent on,
                   const TriggerContext& parties, ArmedTriggers& armed) {
    for (const Trigger& trigger : triggers)
        if (trigger.on == on && is_armed(context, trigger, on, parties)) armed.push_back(&trigger);
}

void run_own_triggers(TurnContext& game, Actor& bearer, TriggerEvent on, const Target& target, TriggerContext parties) {
    Actor* hero = target.actor != nullptr && target.actor->is_hero() ? target.actor : nullptr;
    if (bearer.is_hero()) hero = &bearer;
    parties = {&bearer, target.actor, hero, parties.using_, parties.element};
    ArmedTriggers armed;
    for_each_passive_on(on, game, bearer,
                        [&](const Passive& passive) { collect_armed(game, passive.triggers, on, parties, armed); });
    const std::vector<Trigger>& own = body_of(game, bearer).passive.triggers;
    const TriggerOwner owner =
        bearer.kind ? owner_of(game.content[*bearer.kind], own) : owner_of(game.content[game.hero(bearer).class_], own);
    note_unarmed(game, owner, on, parties);
    end_statuses_if(game, bearer, [&](StatusId, const StatusDef& def) { return def.ends_on.has(on); });
    if (armed.empty()) return;
    const EffectSource source{.actor = &bearer,
                              .hero = hero,
                              .centre = target.cell,
                              .cause = cause_of(bearer),
                              .using_ = parties.using_,
                              .element = parties.element};
    run_armed(game, armed, owner, source, target);
}

template <class Def>
void run_handled_triggers(TurnContext& game, Actor& hero, const Def& def, const std::vector<Trigger>& triggers,
                          TriggerEvent on, Point cell, std::optional<ItemId> using_) {
    ArmedTriggers armed;
    collect_armed(game, triggers, on, about(hero, using_), armed);
    note_unarmed(game, owner_of(def, triggers), on, about(hero, using_));
    if (armed.empty()) return;
    const EffectSource source{.actor = &hero, .hero = &hero, .centre = cell, .using_ = using_};
    run_armed(game, armed, owner_of(def, triggers), source, {cell, game.actor_at(cell), hero.at});
}

}  // namespace

Nesting::Nesting(TurnContext& game, std::string_view table, std::string_view key) : game_(game) {
    ++game.nesting;
    ++game.nested_runs;
    if (game.loop_cut || (game.nesting <= deepest_nesting && game.nested_runs <= most_nested_runs)) return;
    game.loop_cut = true;
    game.tell(Witnesses::all(), event::LoopCut{std::string{table}, std::string{key}});
}

Nesting::~Nesting() {
    if (--game_.nesting > 0) return;
    game_.nested_runs = 0;
    game_.loop_cut = false;
}

void run_triggers(TurnContext& game, Actor& bearer, TriggerEvent on, Actor* other, const TriggerContext& parties) {
    if (!bearer.totals.trigger_events.has(on)) return;
    Actor* target = other == nullptr && is_aimed_at_bearer(on) ? &bearer : other;
    run_own_triggers(game, bearer, on, {target != nullptr ? target->at : bearer.at, target, bearer.at}, parties);
}

void run_triggers_at(TurnContext& game, Actor& bearer, TriggerEvent on, Point cell, std::optional<ItemId> using_) {
    if (bearer.totals.trigger_events.has(on))
        run_own_triggers(game, bearer, on, {cell, game.actor_at(cell), bearer.at}, {.using_ = using_});
}

void run_spot_triggers(TurnContext& game, Actor& hero, Point cell, TriggerEvent on, std::optional<ItemId> using_) {
    for (const PlacedSpot& placed : game.here().spots)
        if (placed.at == cell)
            run_handled_triggers(game, hero, game.content[placed.spot], game.content[placed.spot].triggers, on, cell,
                                 using_);
}

void run_item_triggers(TurnContext& game, Actor& hero, ItemId item, TriggerEvent on) {
    run_handled_triggers(game, hero, game.content[item], game.content[item].passive.triggers, on, hero.at, {});
}

void run_place_triggers(TurnContext& game, Actor& hero, TriggerEvent on) {
    const PlaceDef& place = game.content[game.here().id];
    run_handled_triggers(game, hero, place, place.triggers, on, hero.at, {});
}

void run_place_triggers_for_party(TurnContext& game, TriggerEvent on) {
    const PlaceDef& place = game.content[game.here().id];
    note_unarmed(game, owner_of(place, place.triggers), on, about(game.context().body(0)));
    std::vector<std::pair<const Trigger*, EffectSource>> runs;
    for (const Trigger& trigger : place.triggers) {
        const std::size_t earlier = runs.size();
        game.for_each_living_hero([&](Actor& hero) {
            if (!is_armed(game, trigger, on, about(hero))) return;
            const PlaceTrigger how = runs.size() == earlier ? PlaceTrigger::whole : PlaceTrigger::echo;
            // The echoes come first, while the flags that the whole run sets are as they were.
            runs.insert(runs.begin() + static_cast<std::ptrdiff_t>(earlier),
                        {&trigger, {.actor = &hero, .hero = &hero, .centre = hero.at, .place_trigger = how}});
        });
    }
    std::ptrdiff_t first_of_trigger = std::ssize(game.events);
    for (const auto& [trigger, source] : runs) {
        const std::ptrdiff_t first_of_run = std::ssize(game.events);
        run_armed(game, {trigger}, owner_of(place, place.triggers), source,
                  {source.centre, source.hero, source.centre});
        if (source.place_trigger == PlaceTrigger::echo) continue;
        // Only the whole run has the story, which every hero should hear before what it brings.
        std::rotate(game.events.begin() + first_of_trigger, game.events.begin() + first_of_run, game.events.end());
        first_of_trigger = std::ssize(game.events);
    }
}

void run_script(TurnContext& game, ScriptId script, const EffectSource& source) {
    const ScriptDef& def = game.content[script];
    if (!holds(game, def.when,
               {source.actor, game.actor_at(source.centre), source.hero, source.using_, source.element}))
        return;
    if (game.trace != nullptr) game.note(TraceKind::ran, std::string{ScriptDef::table} + '.' + def.key);
    if (const Nesting nesting{game, ScriptDef::table, def.key})
        run_effects_at(game, def.effects, source, source.centre);
}

void note_unused_spots(TurnContext& game, const Actor& hero, const Action& action) {
    std::optional<Point> cell;
    std::optional<ItemId> using_;
    if (const auto* step = std::get_if<action::Step>(&action)) cell = hero.at + step->direction;
    if (const auto* operate = std::get_if<action::Operate>(&action)) cell = operate->target;
    if (const auto* use = std::get_if<action::Use>(&action)) {
        cell = use->target;
        if (const PackItem* held = find_by(game.hero(hero).pack, &PackItem::letter, use->item))
            using_ = held->item.kind;
    }
    for (const PlacedSpot& placed : game.here().spots)
        if (const SpotDef& def = game.content[placed.spot]; placed.at == cell)
            note_unarmed(game, owner_of(def, def.triggers), TriggerEvent::use, about(hero, using_));
}

void run_fuse(TurnContext& game, const timer::Fuse& fuse) {
    Actor* actor = fuse.actor ? actor_with_id(game.here(), *fuse.actor) : nullptr;
    run_script(game, fuse.script, fuse_source(game.content, fuse, actor));
}

}  // namespace ark::rules
