#include "rules/rules.hpp"

#include "rules/actions/actions.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/forecast/warnings.hpp"
#include "rules/indexes.hpp"
#include "rules/ladder/chronicle.hpp"
#include "rules/time/battle.hpp"
#include "rules/time/places.hpp"
#include "rules/time/scheduler.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// The next command sets a new limit, so the old one need not be kept or hashed.
void clear_loss_limits(State& state) {
    if (const auto hero = awaited(state)) return state.heroes[seat_of(*hero)].loss_left.reset();
    for (Hero& hero : state.heroes) hero.loss_left.reset();
}

State started(const Content& content, const Setup& setup, const Scenario* scenario, Events& events) {
    State state;
    TurnContext game{content, state, events};
    begin_run(game, setup, scenario);
    // Only a place whose entry kills, ends or moves on needs the scheduler before the first command.
    if (game.has_dead || game.departure || state.ending) advance(game);
    refresh_sight(game);
    meet_monsters(game, false);
    clear_loss_limits(state);
    return state;
}

}  // namespace

State start(const Content& content, const Setup& setup, Events& events) {
    return started(content, setup, nullptr, events);
}

State start(const Content& content, const Setup& setup, const Scenario& scenario, Events& events) {
    return started(content, setup, &scenario, events);
}

std::optional<ActorId> awaited(const State& state) {
    const Actor* const hero = state.ending ? nullptr : next_hero(state);
    return hero != nullptr ? std::optional{hero->id} : std::nullopt;
}

Verdict check(const Content& content, const State& state, const Command& command) {
    if (state.ending) return {Refusal::run_over};
    if (awaited(state) != command.actor) return {Refusal::not_your_turn};
    return check_action({content, state}, state.here.actors[seat_of(command.actor)], command.action);
}

Verdict play(const Content& content, State& state, const Command& command, Events& events) {
    const Verdict verdict = check(content, state, command);
    if (!verdict.accepted()) return verdict;

    TurnContext game{content, state, events};
    Actor& body = state.here.actors[seat_of(command.actor)];
    game.hero(body).loss_left = loss_limit(game, body, command.action, verdict.cost);
    if (verdict.cost > 0) {
        game.hero(body).conversation.reset();
        game.hero(body).last_action = state.now;
        body.due += verdict.cost;
    }
    const std::size_t earlier_events = events.size();
    perform(game, body, command.action);
    advance(game);
    write_chronicle(game, std::span{events}.subspan(earlier_events));
    clear_loss_limits(state);
    return verdict;
}

void restore(const Content& content, State& state) {
    const auto restore_place = [&](Place& place) {
        for (Actor& actor : place.actors) actor.totals = {totals_of({content, state}, actor)};
        index_place(content, place);
    };
    restore_place(state.here);
    for (Place& place : state.elsewhere) restore_place(place);
    look_around(state);
}

}  // namespace ark::rules
