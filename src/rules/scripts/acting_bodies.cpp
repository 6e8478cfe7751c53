// What a script does to the world. Nearly all of it is one general effect.

#include "base/spelling.hpp"
#include "base/strings.hpp"
#include "content/programs/effect_maps.hpp"
#include "rules/actions/theft.hpp"
#include "rules/ai/decision.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/effects/effects.hpp"
#include "rules/scripts/calls.hpp"
#include "rules/scripts/harm.hpp"
#include "rules/scripts/running_call.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace acting {
namespace {

using script::Value;
using In = const ScriptArguments&;

constexpr std::uint64_t deed_cost = 1000;
constexpr std::uint64_t cost_of_a_cell = 100;
// One that is written in TOML, or like it, may cover many cells.
constexpr std::uint64_t cost_of_any_effect = 4000;

// False if the call has failed, or cannot pay.
bool begin_deed(In in, std::uint64_t cost = deed_cost) {
    if (in.host.before_deed && !in.failed()) in.host.before_deed();
    return !in.failed() && in.work.pay(cost) && !in.context.state.ending;
}

Point cell_of_hero(In in) { return in.context.body(seat_of(in.host.asked)).at; }
Actor& changeable(In in, const Actor& actor) { return *actor_with_id(in.host.game->here(), actor.id); }

// Gives what is wrong with it, or nothing.
std::string objection_to(const Content& content, const Effect& effect) {
    constexpr std::size_t longest_key = 200;
    if (const auto* travel = std::get_if<effect::Travel>(&effect.do_))
        if (content[travel->to].sketch.map.rows.empty() && !content[travel->to].region)
            return "nothing can lead to the place " + in_quotes(content[travel->to].key);
    if (const auto* win = std::get_if<effect::Win>(&effect.do_); win != nullptr && win->ending)
        if (!programs::looks_like_message_key(win->ending->key) || win->ending->key.size() > longest_key)
            return "an ending is the key of a message in locales/, such as \"story.the_end\"";
    return "";
}

Value apply(In in, Effect effect, const std::vector<Point>& cells, const EffectSource& source) {
    if (in.failed() || cells.empty()) return {};
    if (std::string objection = objection_to(in.context.content, effect); !objection.empty())
        return in.fail(std::move(objection));
    const std::uint64_t width = 2 * static_cast<std::uint64_t>(effect.radius) + 1;
    if (!begin_deed(in, deed_cost + cost_of_a_cell * width * width * cells.size())) return {};
    TurnContext& game = *in.host.game;
    std::vector<Target> targets;
    targets.reserve(cells.size());
    for (const Point cell : cells)
        targets.push_back({cell, game.actor_at(cell), source.actor != nullptr ? source.actor->at : cell});
    run_effects(game, {std::move(effect)}, source, targets);
    return {};
}

Value apply_at(In in, EffectKind kind, Point cell) {
    return apply(in, {std::move(kind)}, {cell}, in.host.source_at(cell));
}

Value apply_for_hero(In in, EffectKind kind) { return apply_at(in, std::move(kind), cell_of_hero(in)); }

// To the first argument, unless that is dead or gone.
Value apply_to_creature(In in, EffectKind kind) {
    const Actor* creature = in.creature(0);
    return creature != nullptr ? apply_at(in, std::move(kind), creature->at) : Value{};
}

template <class Bounded>
int count_in(In in, std::size_t index, int otherwise = 1) {
    return in.number(index, Bounded::low, Bounded::high, otherwise);
}

Value pay(In in) {
    const int price = count_in<Amount>(in, 0);
    const bool can_pay = price <= in.context.state.gold;
    if (can_pay) apply_for_hero(in, effect::Gold{-price});
    return Value::from_boolean(can_pay);
}

using ItemCount = decltype(effect::Give::count);

Value hurt(In in) {
    const int amount = count_in<Amount>(in, 1);
    const std::optional<ElementId> element = in.optional_id<ElementDef>(2);
    return amount > 0 ? apply_to_creature(in, effect::Damage{{amount, amount}, element}) : Value{};
}

Value announce(In in) {
    constexpr std::size_t most_cells = 512;
    constexpr int most_turns = 99;
    const std::vector<Point> cells = in.cells(0);
    const timer::Blow blow{
        {}, in.number(1, 1, Amount::high), in.optional_id<ElementDef>(2), in.host.source_at({}).cause};
    const int turns = in.number(3, 1, most_turns, 1);
    if (cells.size() > most_cells) in.fail("\"announce\" takes up to " + script::counted(most_cells, "cell"));
    if (begin_deed(in, deed_cost + cost_of_a_cell * cells.size()) && !announce_blow(*in.host.game, blow, cells, turns))
        in.fail("a place may have " + script::counted(most_announced_cells, "announced cell"));
    return {};
}

Value heal(In in) {
    const int amount = count_in<Amount>(in, 1);
    return apply_to_creature(in, effect::Heal{{amount, amount}});
}

Value spawn(In in) {
    const effect::Spawn birth{.monster = in.id<MonsterDef>(0), .most = decltype(birth.most)::high};
    const Point cell = in.cell_on_map(1);
    const ActorId next = in.context.state.next_actor;
    EffectSource source = in.host.source_at(cell);
    // It takes its own side, and not that of `me`.
    source.actor = nullptr;
    in.work.pay(cost_of_any_effect);
    apply(in, {birth}, {cell}, source);
    return value_of_creature(in.context.state.next_actor != next ? next : ActorId{});
}

Value dismiss(In in) {
    const Actor* creature = in.creature(0);
    if (creature != nullptr && creature->is_hero()) return in.fail("a hero cannot be dismissed");
    if (creature == nullptr || !begin_deed(in)) return {};
    TurnContext& game = *in.host.game;
    Actor& monster = changeable(in, *creature);
    tell_of<event::Changed>(game, monster, Change::faded);
    vanish(game, monster);
    leave_valuables(game, monster);
    return {};
}

Value walk(In in) {
    const Actor* creature = in.creature(0);
    const Point goal = in.cell_on_map(1);
    if (creature == nullptr || !begin_deed(in, cost_of_any_effect)) return Value::from_boolean(false);
    // What keeps it from walking of its own will does not hold against the story.
    Actor willing = *creature;
    willing.totals.traits.remove(Trait::rooted);
    willing.totals.traits.remove(Trait::guards);
    const bool is_beside_another = distance(creature->at, goal) == 1 && in.context.index().occupied[goal];
    const std::optional<Direction> step =
        is_beside_another ? std::nullopt : step_towards_goal(in.context, willing, goal);
    if (!step) return Value::from_boolean(false);
    Actor& walker = changeable(in, *creature);
    interrupt(*in.host.game, walker);
    rules::walk(*in.host.game, walker, *step);
    return Value::from_boolean(true);
}

Value teleport(In in) {
    constexpr int farthest = 4;
    const Actor* creature = in.creature(0);
    const Point goal = in.cell_on_map(1);
    if (creature == nullptr || !begin_deed(in, cost_of_any_effect)) return Value::from_boolean(false);
    if (creature->at == goal) return Value::from_boolean(true);
    const bool is_free = can_stand(in.context, *creature, goal) && !in.context.index().occupied[goal];
    const std::optional<Point> cell = is_free ? goal : free_cell_near(in.context, *creature, goal, farthest);
    if (cell) {
        Actor& traveller = changeable(in, *creature);
        interrupt(*in.host.game, traveller);
        move_to(*in.host.game, traveller, *cell, Motion::blinked);
    }
    return Value::from_boolean(cell.has_value());
}

Value set_terrain(In in) {
    const std::vector<Point> cells = in.cells(0);
    const TerrainId terrain = in.id<TerrainDef>(1);
    if (begin_deed(in, 2 * cost_of_a_cell * cells.size()))
        for (const Point cell : cells) rules::set_terrain(*in.host.game, cell, terrain);
    return {};
}

Value drop(In in) {
    const ItemId item = in.id<ItemDef>(0);
    const Point cell = in.cell_on_map(1);
    return apply_at(in, effect::Give{item, count_in<ItemCount>(in, 2), true}, cell);
}

Value run(In in) {
    const ScriptId script = in.id<ScriptDef>(0);
    const Point cell = in.has(1) ? in.cell_on_map(1) : cell_of_hero(in);
    in.work.pay(cost_of_any_effect);
    return apply_at(in, effect::RunScript{script}, cell);
}

Value call(In in) {
    effect::Call called{std::string{in.call[0].text()}};
    if (std::string fault = programs::resolve_call(in.context.content, called); !fault.empty())
        return in.fail(std::move(fault));
    const auto address = programs::find_function(in.context.content, called.function);
    CallParties parties = in.host.parties;
    parties.hero = in.host.asked;
    if (address && in.work.pay(cost_of_any_effect)) request_call(*in.host.game, {*address, parties});
    return {};
}

Value any_effect(In in) {
    std::optional<Effect> effect = programs::effect_in(in.context.content, in.work, in.call[0]);
    const std::vector<Point> cells = in.has(1) ? in.cells(1) : std::vector{cell_of_hero(in)};
    const Actor* doer = in.has(2) ? in.creature(2) : actor_with_id(in.context.here(), in.host.parties.me);
    if (!effect || cells.empty() || !in.work.pay(cost_of_any_effect)) return {};
    EffectSource source = in.host.source_at(cells.front());
    source.actor = doer != nullptr && doer->is_alive() ? &changeable(in, *doer) : nullptr;
    if (doer != nullptr && doer->kind) source.cause = *doer->kind;
    return apply(in, std::move(*effect), cells, source);
}

Value win(In in) {
    const auto ending = in.has(0) ? std::optional{TextKey{std::string{in.call[0].text()}}} : std::nullopt;
    return apply_for_hero(in, effect::Win{ending});
}

SoundName sound_named(In in) {
    const std::string name = ascii_lower(in.call[0].text());
    if (!is_identifier(name)) in.work.fail(no_identifier(name));
    return {name};
}

// Braces fix the order in which arguments are read, and so which of two wrong ones is named.
constexpr auto bodies = std::to_array<GameFunction>({
    {"talk", [](In in) { return apply_for_hero(in, effect::Talk{in.id<DialogueDef>(0)}); }},
    {"sound", [](In in) { return apply_for_hero(in, effect::Sound{sound_named(in)}); }},
    {"music",
     [](In in) {
         return apply_for_hero(in, effect::Music{in.has(0) ? std::optional{sound_named(in)} : std::nullopt});
     }},
    {"add_gold",
     [](In in) { return apply_for_hero(in, effect::Gold{count_in<decltype(effect::Gold::amount)>(in, 0)}); }},
    {"pay", pay},
    {"give", [](In in) { return apply_for_hero(in, effect::Give{in.id<ItemDef>(0), count_in<ItemCount>(in, 1)}); }},
    {"take", [](In in) { return apply_for_hero(in, effect::Take{in.id<ItemDef>(0), count_in<ItemCount>(in, 1)}); }},
    {"set_flag", [](In in) { return apply_for_hero(in, effect::Set{in.id<FlagDef>(0)}); }},
    {"clear_flag", [](In in) { return apply_for_hero(in, effect::Clear{in.id<FlagDef>(0)}); }},
    {"hurt", hurt},
    {"announce", announce},
    {"heal", heal},
    {"afflict",
     [](In in) { return apply_to_creature(in, effect::Afflict{in.id<StatusDef>(1), in.number(2, 1, Amount::high)}); }},
    {"cure", [](In in) { return apply_to_creature(in, effect::Cure{in.optional_id<StatusDef>(1)}); }},
    {"spawn", spawn},
    {"dismiss", dismiss},
    {"set_side", [](In in) { return apply_to_creature(in, effect::Convert{in.choice<Side>(1)}); }},
    {"walk", walk},
    {"teleport", teleport},
    {"set_terrain", set_terrain},
    {"open", [](In in) { return apply(in, {effect::Open{}}, in.cells(0), in.host.source_at(cell_of_hero(in))); }},
    {"drop", drop},
    {"run", run},
    {"call", call},
    {"effect", any_effect},
    {"travel",
     [](In in) { return apply_for_hero(in, effect::Travel{in.id<PlaceDef>(0), in.optional_id<SpotDef>(1)}); }},
    {"win", win},
});

}  // namespace
}  // namespace acting

std::span<const GameFunction> acting_bodies() { return acting::bodies; }

}  // namespace ark::rules
