#include "rules/rules.hpp"

#include "rules/actions/actions.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/forecast/warnings.hpp"
#include "rules/indexes.hpp"
#include "rules/ladder/chronicle.hpp"
#include "rules/party/members.hpp"
#include "rules/party/pace.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/time/battle.hpp"
#include "rules/time/places.hpp"
#include "rules/time/scheduler.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// The next command sets a new limit, so the old one need not be kept or hashed.
void clear_loss_limits(State& state) {
    for (std::size_t seat = 0; seat < state.heroes.size(); ++seat)
        if (state.ending || may_act(state, state.here.actors[seat])) state.heroes[seat].loss_left.reset();
}

enum class LossLimit : std::uint8_t { forecast, least };

void take_action(TurnContext& game, Actor& body, const Action& action, Tick cost, LossLimit limit) {
    Hero& hero = game.hero(body);
    // Between a hero's turns, the limit of the last one stands.
    if (may_act(game.state, body))
        hero.loss_left = limit == LossLimit::least ? unannounced_limit(body) : loss_limit(game, body, action, cost);
    if (cost > 0) {
        hero.conversation.reset();
        hero.last_action = game.state.now;
        body.due = begins_at(game.state, body, action) + cost;
    }
    if (cost > 0 && prompt_for(game.state, body.id) != nullptr)
        act_despite_prompts(game, body, [&] { perform(game, body, action); });
    else perform(game, body, action);
    if (cost > 0 && game.state.is_party()) finish_catching_up(game, body, cost);
}

Verdict play_with(TurnContext& game, const Command& command, LossLimit limit) {
    const Verdict verdict = check(game.content, game.state, command);
    if (!verdict.accepted()) return verdict;
    const std::size_t earlier_events = game.events.size();
    if (changes_seat(command.action)) change_seat(game, command);
    else take_action(game, game.here().actors[seat_of(command.actor)], command.action, verdict.cost, limit);
    advance(game);
    if (!game.state.scripts.waiting.empty()) drop_prompts_of_the_fallen(game.state);
    write_chronicle(game, std::span{game.events}.subspan(earlier_events));
    clear_loss_limits(game.state);
    return verdict;
}

State started(const Content& content, const Setup& setup, const Scenario* scenario, Events& events,
              Trace* trace = nullptr) {
    State state;
    TurnContext game{content, state, events, trace};
    begin_run(game, setup, scenario);
    // Only a place whose entry kills, ends or moves on needs the scheduler before the first command.
    if (game.has_dead || game.departure || state.ending || state.is_party()) advance(game);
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

Verdict check_regardless_of_turn(const Content& content, const State& state, const Command& command) {
    if (state.ending) return {Refusal::run_over};
    if (changes_seat(command.action)) return {objection_to_seat_change({content, state}, command)};
    if (seat_of(command.actor) >= state.heroes.size()) return {Refusal::no_seat};
    const Actor& body = state.here.actors[seat_of(command.actor)];
    return body.is_alive() ? check_action({content, state}, body, command.action) : Verdict{Refusal::fallen};
}

Verdict check(const Content& content, const State& state, const Command& command) {
    const Verdict verdict = check_regardless_of_turn(content, state, command);
    const bool must_wait = verdict.accepted() && takes_a_turn(command.action, verdict) &&
                           !may_act(state, state.here.actors[seat_of(command.actor)]);
    return must_wait ? Verdict{Refusal::not_your_turn} : verdict;
}

Verdict play(const Content& content, State& state, const Command& command, Events& events) {
    TurnContext game{content, state, events};
    return play_with(game, command, LossLimit::forecast);
}

std::optional<Verdict> play_without_forecast(const Content& content, State& state, const Command& command,
                                             Events& events) {
    TurnContext game{content, state, events};
    const Verdict verdict = play_with(game, command, LossLimit::least);
    const bool limit_lasts =
        std::ranges::any_of(state.heroes, [](const Hero& hero) { return hero.loss_left.has_value(); });
    return game.has_limited_a_loss || limit_lasts ? std::nullopt : std::optional{verdict};
}

State start_traced(const Content& content, const Setup& setup, const Scenario* scenario, Trace& trace) {
    Events events;
    return started(content, setup, scenario, events, &trace);
}

void play_traced(const Content& content, State& state, const Command& command, Trace& trace) {
    Events events;
    TurnContext game{content, state, events, &trace};
    if (!play_with(game, command, LossLimit::forecast).accepted() && seat_of(command.actor) < state.heroes.size())
        note_unused_spots(game, state.here.actors[seat_of(command.actor)], command.action);
}

void restore(const Content& content, State& state) {
    for (std::size_t seat = 0; seat < state.heroes.size(); ++seat)
        state.heroes[seat].index = {index_of_hero({content, state}, state.here.actors[seat])};
    const auto restore_place = [&](Place& place) {
        for (Actor& actor : place.actors) actor.totals = {totals_of({content, state}, actor)};
        index_place(content, place);
    };
    restore_place(state.here);
    for (Place& place : state.elsewhere) restore_place(place);
    look_around(state);
}

}  // namespace ark::rules
