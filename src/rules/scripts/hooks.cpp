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

std::vector<const Hook*> hooks_set_off_by(ReadContext context, const Action& action) {
    if (std::holds_alternative<action::Step>(action)) return hooks_here(context, HookKind::step);
    const auto* verb = std::get_if<action::Verb>(&action);
    const auto* say = std::get_if<action::Say>(&action);
    if (verb == nullptr && say == nullptr) return {};
    const std::vector<const Hook*> all = hooks_here(context, verb != nullptr ? HookKind::verb : HookKind::say);
    std::vector<const Hook*> found;
    for (const Hook* hook : all)
        if (answers_to(*hook, verb != nullptr ? verb->verb : say->words)) found.push_back(hook);
    // A hook with no words hears what the others of its file do not.
    for (const Hook* hook : all) {
        const auto has_heard = [&](const Hook* other) {
            return other->program == hook->program && !other->words.empty();
        };
        if (hook->words.empty() && std::ranges::none_of(found, has_heard)) found.push_back(hook);
    }
    return found;
}

bool knows_verb(ReadContext context, std::string_view verb) {
    return !contains(verb, ' ') && !hooks_set_off_by(context, action::Verb{std::string{verb}}).empty();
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
    for (const Hook* hook : hooks_set_off_by(game, verb)) request_call(game, request_for(*hook, hero, verb.words));
}

void run_say_hooks(TurnContext& game, const Actor& hero, const std::string& words) {
    for (const Hook* hook : hooks_set_off_by(game, action::Say{words}))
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
