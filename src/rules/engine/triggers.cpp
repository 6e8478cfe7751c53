#include "rules/engine/triggers.hpp"

#include "rules/engine/creatures.hpp"
#include "rules/engine/effects.hpp"
#include "rules/engine/statuses.hpp"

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
void fire_triggers(Game& game, const std::vector<const Trigger*>& armed, Owner owner, const Source& source,
                   const Target& target) {
    for (const Trigger* trigger : armed) {
        const std::pair<const Trigger*, const Actor*> firing{trigger, source.actor};
        // Thorns do not answer thorns.
        if (trigger->on > Moment::kill && contains(game.scratch.firing, firing)) continue;
        if (!game.state.dice.chance(trigger->chance)) continue;
        const Nesting nesting{game, owner.table, owner.key};
        if (!nesting) return;
        if (trigger->once) set_flag(game, source.hero, *trigger->once, true);
        game.scratch.firing.push_back(firing);
        run_effects(game, trigger->effects, source, std::span{&target, 1});
        game.scratch.firing.pop_back();
    }
}

void collect_armed(Scene scene, const std::vector<Trigger>& triggers, Moment moment, const Circumstances& circumstances,
                   std::vector<const Trigger*>& armed) {
    for (const Trigger& trigger : triggers)
        if (trigger.on == moment && is_armed(scene, trigger, moment, circumstances)) armed.push_back(&trigger);
}

void fire_own(Game& game, Actor& bearer, Moment moment, const Target& target, Circumstances circumstances) {
    Actor* hero = target.actor != nullptr && target.actor->is_hero() ? target.actor : nullptr;
    if (bearer.is_hero()) hero = &bearer;
    circumstances = {&bearer, target.actor, hero, circumstances.using_, circumstances.element};
    std::vector<const Trigger*> armed;
    for_each_passive(game, bearer, [&](const Passive& passive) {
        collect_armed(game, passive.triggers, moment, circumstances, armed);
    });
    end_statuses_if(game, bearer, [&](StatusId, const StatusDef& def) { return def.ends_on.has(moment); });
    const Source source{.actor = &bearer,
                        .hero = hero,
                        .centre = target.cell,
                        .cause = cause_of(bearer),
                        .using_ = circumstances.using_,
                        .element = circumstances.element};
    const Owner owner =
        bearer.kind ? owner_of(game.content[*bearer.kind]) : owner_of(game.content[game.hero(bearer).class_]);
    fire_triggers(game, armed, owner, source, target);
}

template <class Def>
void fire_handled(Game& game, Actor& hero, const Def& def, const std::vector<Trigger>& triggers, Moment moment,
                  Point cell, std::optional<ItemId> using_) {
    std::vector<const Trigger*> armed;
    collect_armed(game, triggers, moment, about(hero, using_), armed);
    if (armed.empty()) return;
    const Source source{.actor = &hero, .hero = &hero, .centre = cell, .using_ = using_};
    fire_triggers(game, armed, owner_of(def), source, {cell, game.actor_at(cell), hero.at});
}

}  // namespace

Nesting::Nesting(Game& game, std::string_view table, std::string_view key) : game_(game) {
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

void fire(Game& game, Actor& bearer, Moment moment, Actor* other, const Circumstances& circumstances) {
    if (!bearer.totals.moments.has(moment)) return;
    // With no other party, only what a creature does of itself falls on itself.
    const bool on_itself = moment == Moment::turn || moment == Moment::wake || moment == Moment::cast;
    Actor* target = other == nullptr && on_itself ? &bearer : other;
    fire_own(game, bearer, moment, {target != nullptr ? target->at : bearer.at, target, bearer.at}, circumstances);
}

void fire_at(Game& game, Actor& bearer, Moment moment, Point cell) {
    if (bearer.totals.moments.has(moment)) fire_own(game, bearer, moment, {cell, game.actor_at(cell), bearer.at}, {});
}

void fire_spots(Game& game, Actor& hero, Point cell, Moment moment, std::optional<ItemId> using_) {
    for (const Mark& mark : game.here().marks)
        if (mark.at == cell)
            fire_handled(game, hero, game.content[mark.spot], game.content[mark.spot].triggers, moment, cell, using_);
}

void fire_item(Game& game, Actor& hero, ItemId item, Moment moment) {
    fire_handled(game, hero, game.content[item], game.content[item].passive.triggers, moment, hero.at, {});
}

void fire_place(Game& game, Actor& hero, Moment moment) {
    const PlaceDef& place = game.content[game.here().id];
    fire_handled(game, hero, place, place.triggers, moment, hero.at, {});
}

void run_script(Game& game, ScriptId script, const Source& source) {
    const ScriptDef& def = game.content[script];
    if (!holds(game, def.when,
               {source.actor, game.actor_at(source.centre), source.hero, source.using_, source.element}))
        return;
    if (const Nesting nesting{game, ScriptDef::table, def.key})
        run_effects_at(game, def.effects, source, source.centre);
}

void run_fuse(Game& game, const timer::Fuse& fuse) {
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
