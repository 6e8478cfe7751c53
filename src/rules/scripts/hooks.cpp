#include "rules/scripts/hooks.hpp"

#include "rules/scripts/calls.hpp"

namespace ark::rules {
namespace {

CallRequest request_for(const Hook& hook, const Actor& hero, std::string words = {}) {
    return {.address = {hook.program, hook.function},
            .parties = {.hero = hero.id, .me = hero.id, .cell = hero.at},
            .words = std::move(words)};
}

bool answers_to(const Hook& hook, std::string_view words) {
    return std::ranges::any_of(hook.words,
                               [&](const std::string& own) { return programs::are_same_words(own, words); });
}

// The other party of a trigger may have died of what set it off.
const Actor* other_party(const Application& on) {
    if (on.creature != nullptr || !on.game.has_dead) return on.creature;
    for (const Actor& actor : on.game.here().actors)
        if (actor.at == on.cell && !actor.is_alive() && &actor != on.source.actor) return &actor;
    return nullptr;
}

}  // namespace

std::vector<const Hook*> hooks_here(ReadContext context, HookKind kind) {
    std::vector<const Hook*> found;
    for (const Hook& hook : context.content.programs.hooks)
        if (hook.kind == kind && hook.place.value_or(context.here().id) == context.here().id) found.push_back(&hook);
    return found;
}

bool knows_verb(ReadContext context, std::string_view verb) {
    return !verb.empty() && !contains(verb, ' ') &&
           std::ranges::any_of(hooks_here(context, HookKind::verb),
                               [&](const Hook* hook) { return answers_to(*hook, verb); });
}

void run_start_hooks(TurnContext& game) {
    for (const Hook* hook : hooks_here(game, HookKind::start)) {
        CallRequest request = request_for(*hook, game.here().actors.front());
        request.parties.is_for_all = true;
        if (hook->campaign.value_or(game.state.campaign) == game.state.campaign) request_call(game, std::move(request));
    }
}

void run_step_hooks(TurnContext& game, const Actor& hero) {
    for (const Hook* hook : hooks_here(game, HookKind::step)) request_call(game, request_for(*hook, hero));
}

void run_verb_hooks(TurnContext& game, const Actor& hero, const action::Verb& verb) {
    for (const Hook* hook : hooks_here(game, HookKind::verb))
        if (answers_to(*hook, verb.verb)) request_call(game, request_for(*hook, hero, verb.words));
}

void run_say_hooks(TurnContext& game, const Actor& hero, const std::string& words) {
    const std::vector<const Hook*> hooks = hooks_here(game, HookKind::say);
    std::vector<std::uint32_t> have_answered;
    for (const Hook* hook : hooks) {
        if (!answers_to(*hook, words)) continue;
        have_answered.push_back(hook->program);
        request_call(game, request_for(*hook, hero, words));
    }
    // A hook with no words hears what the others of its file do not.
    for (const Hook* hook : hooks)
        if (hook->words.empty() && !contains(have_answered, hook->program))
            request_call(game, request_for(*hook, hero, words));
}

void call_from_effect(const effect::Call& call, const Application& on) {
    const std::optional<programs::FunctionAddress> address = programs::find_function(on.game.content, call.function);
    if (!address) return;
    const EffectSource& source = on.source;
    const Actor* other = other_party(on);
    const Actor* me = source.actor != nullptr ? source.actor : other;
    const auto id_of = [](const Actor* actor) { return actor != nullptr ? actor->id : ActorId{}; };
    const CallParties parties{.hero = id_of(source.hero != nullptr ? source.hero : &hero_nearest(on.game, on.cell)),
                              .me = id_of(me),
                              .other = id_of(other),
                              .cell = on.cell,
                              .is_for_all = source.hero == nullptr || source.place_trigger != PlaceTrigger::no};
    request_call(on.game, {*address, parties, source.using_, source.element});
}

}  // namespace ark::rules
