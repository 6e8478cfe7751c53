#include "rules/effects/effects.hpp"

#include "base/small_list.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/effects/at_once.hpp"
#include "rules/effects/sources.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

using Targets = SmallList<Target, 2>;

Targets centres_of(TurnContext& game, const Effect& effect, const EffectSource& source, std::span<const Target> aimed) {
    const Point origin = source.actor != nullptr ? source.actor->at : source.centre;
    Targets centres;
    if (effect.at) {
        for (const PlacedSpot& placed : game.here().spots)
            if (placed.spot == *effect.at) centres.push_back({placed.at, game.actor_at(placed.at), origin});
    } else if (!effect.whom.empty()) {
        for (Actor& other : game.here().actors)
            if (is_alive_among(other, effect.whom)) centres.push_back({other.at, &other, origin});
    } else if (effect.on == Whom::target) {
        centres.append(aimed);
    } else if (effect.on == Whom::self && source.actor != nullptr) {
        centres.push_back({origin, source.actor, source.centre});
    } else {
        centres.push_back({source.centre, game.actor_at(source.centre), origin});
    }
    return centres;
}

Targets widened_by(TurnContext& game, const Targets& centres, int radius) {
    Targets targets;
    const bool may_overlap = centres.size() > 1;
    BitGrid taken = may_overlap ? BitGrid{game.here().size()} : BitGrid{};
    for (const Target& centre : centres) {
        for (const Point cell : cells_around(game, centre.cell, radius)) {
            if (taken[cell]) continue;
            if (may_overlap) taken.set(cell);
            targets.push_back({cell, game.actor_at(cell), cell == centre.cell ? centre.from : centre.cell});
        }
    }
    return targets;
}

void add_conducted(TurnContext& game, Targets& targets, ElementId element) {
    std::vector<Point> cells;
    cells.reserve(targets.size());
    for (const Target& target : targets) cells.push_back(target.cell);
    for (const Point cell : conducted_from(cells, [&](Point one) {
             return game.here().size().contains(one) ? conduction_of(game.terrain(one), element) : 0;
         })) {
        Actor* actor = game.actor_at(cell);
        targets.push_back({cell, actor != nullptr && actor->has(Trait::flies) ? nullptr : actor, cell});
    }
}

Targets targets_of(TurnContext& game, const Effect& effect, const EffectSource& source, std::span<const Target> aimed) {
    Targets targets = centres_of(game, effect, source, aimed);
    if (effect.radius > 0 && scope_of(effect.do_) != EffectScope::once)
        targets = widened_by(game, targets, effect.radius);
    if (const auto element = conducted_element(effect, source.cause)) add_conducted(game, targets, *element);
    if (targets.size() < 2 || scope_of(effect.do_) == EffectScope::once) return targets;
    const Point maker = source.actor != nullptr ? source.actor->at : source.centre;
    const auto actor_of = [](const Target& one) { return one.actor; };
    if (const int shoves = spread_of(effect.do_).shoves; shoves != 0) sort_for_shoving(targets, shoves, actor_of);
    else sort_by_landing_rank(targets, source.centre, maker, actor_of);
    return targets;
}

Actor* hero_served(const TurnContext& game, const EffectSource& source) {
    Actor* hero = source.hero;
    game.for_each_living_hero([&](Actor& living) { hero = hero != nullptr ? hero : &living; });
    // A hero who has fallen this very moment can still win.
    return hero == nullptr && !game.state.ending ? &game.here().actors.front() : hero;
}

bool has_no_aim_of_its_own(const Effect& effect) { return effect.radius == 0 && !effect.at && effect.whom.empty(); }

// Whether it touches only the hero that it is run for.
bool is_personal(const Content& content, const Effect& effect) {
    const auto is_own = [&](FlagId flag) { return content[flag].scope == Scope::hero; };
    return std::visit(
        Overloaded{[&](const effect::Give& gift) { return !gift.drop && content[gift.item].category != Category::key; },
                   [&](const effect::RunScript& run) { return run.after == 0 && has_no_aim_of_its_own(effect); },
                   [&](const effect::Set& set) { return is_own(set.flag); },
                   [&](const effect::Clear& clear) { return is_own(clear.flag); },
                   [&]<class Fields>(const Fields& /*fields*/) {
                       constexpr bool is_a_gain = is_one_of<Fields, effect::Identify, effect::Enchant, effect::Recharge,
                                                            effect::Learn, effect::Talent>;
                       return is_a_gain ||
                              (scope_of(effect.do_) == EffectScope::creature && has_no_aim_of_its_own(effect));
                   }},
        effect.do_);
}

// What a monster's death teaches, and the ending that it earns, do not depend on who struck last.
bool is_earned_together(const TurnContext& game, const Effect& effect, const EffectSource& source) {
    if (!game.state.is_party() || source.actor == nullptr || source.actor->is_hero() || source.actor->is_alive())
        return false;
    return std::visit(
        []<class Fields>(const Fields& /*fields*/) {
            return is_one_of<Fields, effect::Enchant, effect::Learn, effect::Talent, effect::Win>;
        },
        effect.do_);
}

void run_on_targets(TurnContext& game, const Effect& effect, const EffectSource& source,
                    std::span<const Target> targets) {
    const auto applies = [&](const Actor* target) {
        const Actor* actor = source.actor != nullptr ? source.actor : target;
        return (!effect.when ||
                holds(game, *effect.when, {actor, target, source.hero, source.using_, source.element})) &&
               game.state.dice.chance(effect.chance);
    };
    if (scope_of(effect.do_) == EffectScope::once) {
        const bool has_own_cell = (effect.at || effect.on == Whom::self) && !targets.empty();
        const Point cell = has_own_cell ? targets.front().cell : source.centre;
        if (applies(targets.size() == 1 ? targets.front().actor : game.actor_at(cell)))
            apply_effect({game, effect, source, cell, hero_served(game, source), cell});
        return;
    }
    const auto land = [&] {
        for (const Target& target : targets) {
            if (game.loop_cut) return;
            if (is_spared(effect.spares, source.actor, target.actor) || !applies(target.actor)) continue;
            Actor* creature = target.actor != nullptr && target.actor->is_alive() ? target.actor : nullptr;
            apply_effect({game, effect, source, target.cell, creature, target.from});
        }
    };
    if (targets.size() > 1) all_at_once(game, land);
    else land();
}

void run_effect(TurnContext& game, const Effect& effect, const EffectSource& source, std::span<const Target> aimed) {
    if (source.place_trigger == PlaceTrigger::echo && !is_personal(game.content, effect)) return;
    // Most effects land on the one cell that they were aimed at, and need no list of their own.
    const bool keeps_aim = aimed.size() == 1 && effect.on == Whom::target && has_no_aim_of_its_own(effect) &&
                           !conducted_element(effect, source.cause);
    if (keeps_aim) run_on_targets(game, effect, source, aimed);
    else run_on_targets(game, effect, source, targets_of(game, effect, source, aimed));
}

std::vector<Point> seen_part(ReadContext context, const std::vector<Point>& cells, Witnesses& witnesses) {
    std::vector<Point> seen;
    seen.reserve(cells.size());
    for (const Point cell : cells) {
        const Witnesses here = witnesses_of(context, cell);
        if (here.any()) seen.push_back(cell);
        witnesses = witnesses | here;
    }
    return seen;
}

}  // namespace

void run_effects(TurnContext& game, const Effects& effects, const EffectSource& source,
                 std::span<const Target> targets) {
    for (const Effect& effect : effects) {
        run_effect(game, effect, source, targets);
        if (!is_earned_together(game, effect, source)) continue;
        const Actor* served = hero_served(game, source);
        game.for_each_living_hero([&](Actor& hero) {
            EffectSource shared = source;
            shared.hero = &hero;
            if (&hero != served) run_effect(game, effect, shared, targets);
        });
    }
}

void run_effects_at(TurnContext& game, const Effects& effects, const EffectSource& source, Point cell) {
    const Target target{cell, game.actor_at(cell), source.actor != nullptr ? source.actor->at : cell};
    run_effects(game, effects, source, {&target, 1});
}

void use_power(TurnContext& game, const Effects& effects, Shape shape, const Area& area, EffectSource source,
               const std::variant<AbilityId, Spell, SeenItem>& what) {
    Actor& actor = *source.actor;
    source.centre = area.centre;
    if (shape != Shape::self) actor.exposed_until = game.state.turn + 1;
    const Who subject = who(game, actor);
    Witnesses witnesses = subject.seen_by;
    std::vector<Point> path = seen_part(game, area.path, witnesses);
    std::vector<Point> cells = seen_part(game, area.cells, witnesses);
    game.tell(witnesses, event::PowerUsed{subject, what, std::move(path), std::move(cells), source.thrown});

    Targets targets;
    for (const Point cell : area.cells) {
        Target target{cell, game.actor_at(cell), pushed_from(shape, area, actor.at, cell)};
        if (source.magic && target.actor != nullptr && target.actor != &actor && target.actor->has(Trait::reflects)) {
            tell_of<event::Changed>(game, *target.actor, Change::reflected);
            target = {actor.at, &actor, cell};
        }
        if (source.hero == nullptr && target.actor != nullptr && target.actor->is_hero()) source.hero = target.actor;
        targets.push_back(target);
    }
    const EndingHold hold{game};
    run_effects(game, effects, source, targets);
}

void pay_for_ability(TurnContext& game, Actor& actor, AbilityId ability) {
    const AbilityDef& def = game.content[ability];
    const Turn turn = game.state.turn;
    std::erase_if(actor.cooldowns, [&](const Cooldown& old) { return old.ready <= turn || old.ability == ability; });
    if (def.cooldown > 0) actor.cooldowns.push_back({ability, turn + cooldown_of(actor, def)});
    if (def.spends) change_resource(game, actor, def.spends->resource, -def.spends->count);
}

void use_ability(TurnContext& game, Actor& actor, AbilityId ability, const Area& area, bool announced) {
    const AbilityDef& def = game.content[ability];
    use_power(game, def.power.effects, def.power.aim.shape, area, ability_source(actor, def, announced), ability);
}

void begin_dialogue(TurnContext& game, Actor& hero, DialogueId node, std::optional<ActorId> with) {
    const DialogueDef& def = game.content[node];
    const Nesting nesting{game, DialogueDef::table, def.key};
    if (!nesting) return;
    game.hero(hero).conversation = Conversation{node, with};
    run_talk_effects(game, hero, def.effects, with);
}

void run_talk_effects(TurnContext& game, Actor& hero, const Effects& effects, std::optional<ActorId> with) {
    Actor* speaker = with ? actor_with_id(game.here(), *with) : nullptr;
    run_effects_at(game, effects, {.actor = speaker != nullptr ? speaker : &hero, .hero = &hero, .centre = hero.at},
                   hero.at);
}

void win_run(TurnContext& game, const std::optional<TextKey>& ending) {
    end_run(game, {Outcome::won, Mishap::fate, ending ? ending : game.content[game.state.campaign].ending});
}

}  // namespace ark::rules
