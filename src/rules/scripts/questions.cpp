#include "rules/scripts/questions.hpp"

#include "rules/actions/actions.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/scripts/calls.hpp"
#include "rules/view/senses.hpp"
#include "script/vm/operations.hpp"

namespace ark::rules {
namespace {

bool holds_here(ReadContext context, const Hook& hook) { return !hook.place || hook.place == context.here().id; }

bool ask_hook(ReadContext context, const Hook& hook, CallRequest request, const ReadResult& read, TurnContext* teller) {
    request.address = {hook.program, hook.function};
    const std::optional<script::Failure> failure = ask_script(context, request, read);
    if (failure && teller != nullptr) tell_failure(*teller, request.address, *failure);
    return !failure;
}

int amount_from(ReadContext context, const Hook& hook, const CallRequest& request, int least, TurnContext* teller) {
    constexpr int most = 99'999;
    int amount = request.amount;
    const auto read = [&](RunningCall& call, const script::Value& result) {
        if (script::expect_type(*call.work, "what this hook returns", script::type::number, result))
            amount = static_cast<int>(std::clamp<std::int64_t>(result.number(), least, most));
    };
    ask_hook(context, hook, request, read, teller);
    return amount;
}

// Turns what a mind has returned into a decision that the rules allow.
struct OrderReader {
    const ScriptArguments& in;
    const Actor& monster;

    static Decision step(IntentKind intent, std::optional<Direction> direction) {
        return {direction ? intent : IntentKind::hold, {}, {}, direction};
    }

    Decision go_to(Point goal) const {
        const Actor* there = in.context.actor_at(goal);
        if (there != nullptr && distance(monster.at, goal) <= 1) return {};
        const bool closes_in = there != nullptr && are_enemies(monster, *there) && !is_unaware(monster);
        return step(closes_in ? IntentKind::approach : IntentKind::wander,
                    step_towards_goal(in.context, monster, goal));
    }

    // As for any monster, nothing strikes what it has not noticed, or from where its victim cannot see.
    std::optional<Decision> attack(const Actor* victim) const {
        if (victim == nullptr || !are_enemies(monster, *victim)) return std::nullopt;
        const bool may_strike = !is_unaware(monster) && monster_sees(in.context, monster, *victim) &&
                                (!victim->is_hero() || in.context.hero(*victim).senses.sight[monster.at]);
        const std::optional<Decision> blow = may_strike ? choose_blow(in.context, monster, *victim) : std::nullopt;
        return blow ? blow : go_to(victim->at);
    }

    // Always announced, since the risk on screen knows only where a usual mind would aim.
    std::optional<Decision> use_ability(const Actor* enemy) const {
        const AbilityId ability = in.id<AbilityDef>(0);
        const Point target = in.cell(1);
        if (in.failed()) return std::nullopt;
        const AbilityDef& def = in.context.content[ability];
        const Aim& aim = def.power.aim;
        if (monster.kind && !contains(abilities_of(in.context, monster), ability))
            in.fail(in_quotes(in.context.content[*monster.kind].key) + " has no ability " + in_quotes(def.key));
        const bool is_in_range = in.context.here().size().contains(target) &&
                                 distance(monster.at, target) <= aim.range &&
                                 (target != monster.at || !needs_direction(aim.shape));
        const bool is_able =
            !monster.has(Trait::silenced) && !is_unaware(monster) && can_spend(monster, def.spends) &&
            turns_until_ready(in.context, monster, ability) <= 0 &&
            holds(in.context, def.when, {&monster, enemy, enemy != nullptr && enemy->is_hero() ? enemy : nullptr});
        if (!is_able || (aim.needs_target() && !is_in_range)) return std::nullopt;
        return Decision{IntentKind::wind_up, ability, aim.needs_target() ? target : monster.at, {}};
    }

    std::optional<Decision> read(const Actor* enemy) const {
        const std::string_view order = in.call.builtin.name;
        if (order == "go_to") return go_to(in.cell_on_map(0));
        if (order == "flee_from")
            return step(IntentKind::retreat, step_away_from(in.context, monster, in.cell_on_map(0)));
        if (order == "attack") return attack(in.creature(0));
        return order == "use_ability" ? use_ability(enemy) : Decision{};
    }
};

// Null unless the map is as that function makes it. A script may have put one together by hand.
const script::Builtin* maker_of_order(const script::Value& name, const script::Value& arguments) {
    const script::Library& library = programs::game_library();
    const std::optional<std::size_t> index = name.is_text() ? library.index_of(name.text()) : std::nullopt;
    if (!index || library[*index].body != programs::mind_functions().front().body || !arguments.is(script::Kind::list))
        return nullptr;
    const script::Builtin& maker = library[*index];
    const std::span<const script::Value> given = arguments.list().all();
    bool fits = maker.wrong_count(given.size()).empty();
    for (std::size_t i = 0; fits && i < given.size(); ++i) fits = (given[i].type() & maker.parameter(i).types) != 0;
    return fits ? &maker : nullptr;
}

std::optional<Decision> decision_in(RunningCall& call, const script::Value& result, const Actor& monster,
                                    const Actor* enemy) {
    script::Work& work = *call.work;
    const script::Value arguments = programs::field_of(work, result, "with");
    const script::Builtin* maker = maker_of_order(programs::field_of(work, result, "order"), arguments);
    if (maker == nullptr) {
        work.fail("a mind returns go_to, flee_from, attack, use_ability or stay, or nothing");
        return std::nullopt;
    }
    const script::Call order{work, arguments.list().all(), call, *maker};
    const ScriptArguments in{order, call};
    return OrderReader{in, monster}.read(enemy);
}

}  // namespace

int price_by_scripts(ReadContext context, const Actor& buyer, ItemId item, int price, TurnContext* teller) {
    for (const Hook& hook : context.content.programs.hooks)
        if (hook.kind == HookKind::price && hook.item.value_or(item) == item && holds_here(context, hook))
            price =
                amount_from(context, hook, {.parties = {.hero = buyer.id}, .item = item, .amount = price}, 1, teller);
    return price;
}

int damage_by_scripts(ReadContext context, const Wound& wound, TurnContext* teller) {
    const Actor& target = wound.target;
    int amount = wound.amount;
    for (const Hook& hook : context.content.programs.hooks) {
        if (hook.kind != HookKind::damage || (hook.monster && hook.monster != target.kind)) continue;
        if (hook.class_ && (!target.is_hero() || hook.class_ != context.hero(target).class_)) continue;
        if (amount <= 0 || !holds_here(context, hook)) continue;
        const CallParties parties{.hero = hero_nearest(context, target.at).id,
                                  .me = target.id,
                                  .other = wound.dealer != nullptr ? wound.dealer->id : ActorId{}};
        amount =
            amount_from(context, hook, {.parties = parties, .element = wound.element, .amount = amount}, 0, teller);
    }
    return amount;
}

std::optional<Decision> decision_by_scripts(ReadContext context, const Actor& monster, const Actor* enemy,
                                            TurnContext* teller) {
    for (const Hook& hook : context.content.programs.hooks) {
        if (hook.kind != HookKind::mind || hook.monster != monster.kind || !holds_here(context, hook)) continue;
        // What takes a usual mind away takes this one too.
        if (wants_to_flee(context, monster) || monster.has(Trait::charmed)) break;
        const Actor* noticed = is_unaware(monster) ? nullptr : enemy;
        const CallParties parties{.hero = hero_nearest(context, monster.at).id,
                                  .me = monster.id,
                                  .other = noticed != nullptr ? noticed->id : ActorId{}};
        std::optional<Decision> decision;
        const auto read = [&](RunningCall& call, const script::Value& result) {
            decision = decision_in(call, result, monster, noticed);
        };
        if (ask_hook(context, hook, {.parties = parties}, read, teller) && decision) return decision;
    }
    return std::nullopt;
}

}  // namespace ark::rules
