#include "rules/time/battle.hpp"

#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/actions/theft.hpp"
#include "rules/ai/decision.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/view/haunts.hpp"
#include "rules/view/last_seen.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// The steps within which a chaser out of sight keeps a battle going.
constexpr int heels_distance = 12;

void join_battle(TurnContext& game, const Actor& foe) {
    State& state = game.state;
    if (!state.battle) {
        state.battle = Battle{.began = state.turn};
        game.for_each_living_hero([&](const Actor& body) { ++game.hero(body).statistics.battles; });
        game.tell(Witnesses::all(), event::BattleBegan{});
        game.battle_moments.add(TriggerEvent::battle);
    }
    add_once(state.battle->foes, foe.id);
    state.battle->last_seen = state.turn;
}

bool is_in_battle(const State& state, const Actor& monster) {
    return state.battle && contains(state.battle->foes, monster.id);
}

std::optional<Resident> as_resident(const Content& content, const Actor* actor) {
    if (actor == nullptr || !actor->kind) return std::nullopt;
    const bool stays = actor->side == Side::neutral || (actor->side == Side::foe && actor->has(Trait::rooted) &&
                                                        content[*actor->kind].body.passive.traits.has(Trait::rooted));
    return stays ? std::optional{Resident{actor->at, *actor->kind, actor->side}} : std::nullopt;
}

bool is_on_heels(const TurnContext& game, const Actor& foe) {
    if (foe.has(Trait::boss)) return true;
    if (foe.mood != Mood::chase || side_of(foe) != Side::foe || foe.has(Trait::rooted)) return false;
    const IntentKind intent = decide(game, foe, enemy_in_sight(game, foe)).intent;
    if (intent == IntentKind::hold || intent == IntentKind::wander) return false;
    bool is_close = false;
    game.for_each_living_hero([&](const Actor& hero) {
        const auto way = goal_distances(game, foe, hero.at);
        is_close = is_close || (way && way->least < heels_distance);
    });
    return is_close;
}

const Actor* hero_to_credit(const TurnContext& game, const Actor* killer) {
    const Actor* hero = killer != nullptr && killer->is_hero() ? killer : nullptr;
    game.for_each_living_hero([&](const Actor& body) { hero = hero != nullptr ? hero : &body; });
    return hero;
}

}  // namespace

void engage(TurnContext& game, const Actor& attacker, const Actor& target) {
    if (attacker.is_hero() == target.is_hero()) return;
    const Actor& monster = attacker.is_hero() ? target : attacker;
    // Harm out of sight must not give its victim away.
    if (side_of(monster) != Side::ally && monster.is_alive() && who(game, monster).seen_by.any())
        join_battle(game, monster);
}

void drop_loot(TurnContext& game, Actor& monster, Cause cause, const Actor* killer) {
    const Actor* hero = hero_to_credit(game, killer);
    Battle* battle = game.state.battle && is_in_battle(game.state, monster) ? &*game.state.battle : nullptr;
    const bool wasted_away = battle == nullptr && std::holds_alternative<StatusId>(cause);
    if (wasted_away) return leave_valuables(game, monster);
    if (battle == nullptr) return_stolen(game, monster);
    const Point cell = monster.has_stolen ? nearest_on_foot(game, monster.at) : monster.at;
    for (const Item& item : std::exchange(monster.loot, {})) {
        const bool lies = put_on_floor(game, item, cell, monster.has_stolen ? Litter::owned : Litter::fresh);
        if (lies && battle != nullptr) battle->drops.push_back(item);
    }
    if (battle == nullptr || hero == nullptr || !monster.kind) return;
    ++battle->kills;
    battle->gold += monster.gold;
    earn(game.hero(*hero), monster.gold);
    count_one(game.hero(*hero).statistics.kills, *monster.kind);
}

void meet_monsters(TurnContext& game, bool may_begin_battle) {
    const ReadContext context = game;
    game.for_each_living_hero([&](const Actor& body) {
        note_where_seen(game, body);
        Hero& hero = game.hero(body);
        std::vector<Resident>& residents = game.here().memories[seat_of(body.id)].residents;
        std::erase_if(residents, [&](const Resident& known) {
            return hero.senses.sight[known.at] && as_resident(game.content, context.actor_at(known.at)) != known;
        });
        context.for_each_actor_in(
            hero.senses.sight & Window::around(hero.senses.sight.centre, sight_radius), [&](const Actor& other) {
                if (!other.kind || !hero_sees(context, seat_of(body.id), other)) return;
                add_once(hero.met, *other.kind);
                remember_haunt(game.here().memories[seat_of(body.id)], other);
                if (const auto resident = as_resident(game.content, &other)) add_once(residents, *resident);
                if (side_of(other) != Side::foe || is_unaware(other)) return;
                const bool presses = game.state.battle || (may_begin_battle && distance(body.at, other.at) <= 1);
                if (is_in_battle(game.state, other) || (other.mood == Mood::chase && presses)) join_battle(game, other);
            });
    });
}

void end_battle_if_over(TurnContext& game) {
    State& state = game.state;
    if (!state.battle) return;
    if (state.ending)
        return end_battle(game, state.ending->outcome == Outcome::won ? BattleResult::won : BattleResult::died);
    std::erase_if(state.battle->foes, [&](ActorId id) {
        const Actor* foe = actor_with_id(state.here, id);
        return foe == nullptr || !foe->is_alive() || foe->side != Side::foe;
    });
    if (state.battle->foes.empty()) return end_battle(game, BattleResult::won);
    if (state.turn - state.battle->last_seen < game.content.tuning.battle_memory) return;
    const auto follows = [&](ActorId id) { return is_on_heels(game, *actor_with_id(state.here, id)); };
    if (std::ranges::none_of(state.battle->foes, follows)) end_battle(game, BattleResult::fled);
}

void end_battle(TurnContext& game, BattleResult result) {
    const std::optional<Battle> battle = std::exchange(game.state.battle, std::nullopt);
    if (!battle) return;
    event::BattleEnded ended{result, battle->kills, battle->gold, {}};
    for (const Item& item : battle->drops) ended.drops.push_back(seen_item(game, item));
    game.tell(Witnesses::all(), std::move(ended));
    if (result == BattleResult::won) game.battle_moments.add(TriggerEvent::victory);
}

bool run_battle_triggers(TurnContext& game) {
    bool has_run = false;
    for (const TriggerEvent moment : {TriggerEvent::battle, TriggerEvent::victory}) {
        if (!game.battle_moments.has(moment) || game.battle_moments_run.has(moment) || game.state.ending) continue;
        game.battle_moments_run.add(moment);
        game.for_each_living_hero([&](Actor& hero) {
            has_run = has_run || hero.totals.trigger_events.has(moment);
            run_triggers(game, hero, moment, nullptr);
        });
    }
    return has_run;
}

}  // namespace ark::rules
