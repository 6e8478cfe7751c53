#include "rules/party/pace.hpp"

#include "rules/ai/decision.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/forecast/announced.hpp"
#include "rules/forecast/risk_estimate.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// How far behind the clock a hero may fall, and so how many steps can be taken while the world stands still.
constexpr Tick longest_lag = 30 * ticks_per_turn;

bool sees_a_foe(ReadContext context, const Actor& hero, const auto& counts) {
    bool sees = false;
    context.for_each_actor_in(context.hero(hero).senses.sight, [&](const Actor& other) {
        sees = sees || (are_enemies(hero, other) && hero_sees(context, seat_of(hero.id), other) && counts(other));
    });
    return sees;
}

bool is_engaged(ReadContext context, const Actor& hero) {
    return sees_a_foe(context, hero, [&](const Actor& foe) {
        if (foe.mood != Mood::chase) return false;
        const bool stays = foe.totals.traits.has_any({Trait::rooted, Trait::aquatic});
        return !stays || decide(context, foe, enemy_in_sight(context, foe)).intent != IntentKind::hold;
    });
}

bool stands_on_marked_ground(ReadContext context, const Actor& hero) {
    return std::ranges::any_of(announcements(context), [&](const Announcement& announced) {
        const auto is_near = [&](Point cell) { return distance(cell, hero.at) <= sight_radius; };
        return std::ranges::any_of(announced.marked(), is_near) &&
               threat_on(context.content, announced, forecast_announced(context, announced, hero, hero.at), hero.id,
                         hero.at);
    });
}

bool is_endangered(ReadContext context, const Actor& hero) {
    return hero.has(Trait::helpless) || is_engaged(context, hero) || stands_on_marked_ground(context, hero) ||
           RiskEstimate{context, hero, next_beat(context.state) + ticks_per_turn}.total_at(hero.at) > 0;
}

void judge_danger(TurnContext& game, Actor& body) {
    Hero& hero = game.hero(body);
    const bool was_in_danger = std::exchange(hero.is_in_danger, is_endangered(game, body));
    if (!may_act(game.state, body) || (was_in_danger && hero.is_in_danger)) return;
    // Nothing hurts a hero who has not been waited for.
    hero.loss_left = 0;
    if (hero.is_in_danger) body.due = next_beat(game.state);
}

std::optional<Tick> judge_party_horizon(TurnContext& game) {
    refresh_sight(game);
    std::optional<Tick> soonest_in_danger;
    std::optional<Tick> furthest;
    game.for_each_living_hero([&](Actor& hero) {
        judge_danger(game, hero);
        furthest = std::max(hero.due, furthest.value_or(hero.due));
        if (game.hero(hero).is_in_danger) soonest_in_danger = std::min(hero.due, soonest_in_danger.value_or(hero.due));
    });
    return soonest_in_danger ? soonest_in_danger : furthest;
}

}  // namespace

// Waiting is for letting time pass, so it makes up for one turn at most.
Tick begins_at(const State& state, const Actor& hero, const Action& action) {
    return std::holds_alternative<action::Wait>(action) ? std::max(hero.due, state.now - ticks_per_turn) : hero.due;
}

// No world turn follows it, so it wakes sleepers itself. If it has led into danger, it counts as taken just now.
void finish_catching_up(TurnContext& game, Actor& hero, Tick cost) {
    if (!hero.is_alive() || game.hero(hero).is_in_danger || hero.due >= game.state.now + cost) return;
    refresh_sight(game);
    if (may_act(game.state, hero)) wake_sleepers_near(game, hero);
    if (hero.is_alive() && is_endangered(game, hero)) hero.due = game.state.now + cost;
}

std::optional<Tick> judge_horizon(TurnContext& game) {
    if (game.state.is_party()) return judge_party_horizon(game);
    const Actor& hero = game.here().actors.front();
    return hero.is_alive() ? std::optional{hero.due} : std::nullopt;
}

void carry_idle_heroes(TurnContext& game) {
    const bool is_calm = std::ranges::none_of(game.state.heroes, &Hero::is_in_danger);
    game.for_each_living_hero([&](Actor& hero) {
        if (game.hero(hero).is_in_danger) return;
        const bool may_lag =
            is_calm && !sees_a_foe(game, hero, [](const Actor& foe) { return foe.mood != Mood::asleep; });
        hero.due = std::max(hero.due, game.state.now - (may_lag ? longest_lag : 0));
        game.hero(hero).last_action = game.state.now;
    });
}

}  // namespace ark::rules
