#include "rules/time/battle.hpp"

#include "base/small_list.hpp"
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

void join_battle(TurnContext& game, const Actor& body, const Actor& foe) {
    Hero& hero = game.hero(body);
    if (!hero.battle) {
        hero.battle = Battle{.began = game.state.turn};
        ++hero.statistics.battles;
        game.tell(Witnesses::only(body.id), event::BattleBegan{});
        game.battle_moments[seat_of(body.id)].add(TriggerEvent::battle);
    }
    add_once(hero.battle->foes, foe.id);
    hero.battle->last_seen = game.state.turn;
}

bool fights(const Hero& hero, const Actor& monster) { return hero.battle && contains(hero.battle->foes, monster.id); }

bool is_in_battle(const State& state, const Actor& monster) {
    return std::ranges::any_of(state.heroes, [&](const Hero& hero) { return fights(hero, monster); });
}

std::optional<Resident> as_resident(const Content& content, const Actor* actor) {
    if (actor == nullptr || !actor->kind) return std::nullopt;
    const bool stays = actor->side == Side::neutral || (actor->side == Side::foe && actor->has(Trait::rooted) &&
                                                        content[*actor->kind].body.passive.traits.has(Trait::rooted));
    return stays ? std::optional{Resident{actor->at, *actor->kind, actor->side}} : std::nullopt;
}

bool is_on_heels(const TurnContext& game, const Actor& foe, const Actor& hero) {
    if (foe.has(Trait::boss)) return true;
    if (foe.mood != Mood::chase || side_of(foe) != Side::foe || foe.has(Trait::rooted)) return false;
    const IntentKind intent = decide(game, foe, enemy_in_sight(game, foe)).intent;
    if (intent == IntentKind::hold || intent == IntentKind::wander) return false;
    const auto way = goal_distances(game, foe, hero.at);
    return way && way->least < heels_distance;
}

void note_creatures(TurnContext& game, const Actor& seer, std::span<const Actor* const> seen, Memory& memory) {
    const ReadContext context = game;
    const Window& sight = game.hero(seer).senses.sight;
    note_where_seen(game, seer, seen, memory);
    std::erase_if(memory.residents, [&](const Resident& known) {
        return sight[known.at] && as_resident(game.content, context.actor_at(known.at)) != known;
    });
    for (const Actor* other : seen) {
        remember_haunt(memory, *other);
        if (const auto resident = as_resident(game.content, other)) add_once(memory.residents, *resident);
    }
}

void end_battle_if_over(TurnContext& game, const Actor& hero) {
    State& state = game.state;
    std::optional<Battle>& battle = game.hero(hero).battle;
    if (!battle) return;
    if (state.ending)
        return end_battle(game, hero, state.ending->outcome == Outcome::won ? BattleResult::won : BattleResult::died);
    std::erase_if(battle->foes, [&](ActorId id) {
        const Actor* foe = actor_with_id(state.here, id);
        return foe == nullptr || !foe->is_alive() || foe->side != Side::foe;
    });
    if (battle->foes.empty()) return end_battle(game, hero, BattleResult::won);
    if (state.turn - battle->last_seen < game.content.tuning.battle_memory) return;
    const auto follows = [&](ActorId id) { return is_on_heels(game, *actor_with_id(state.here, id), hero); };
    if (std::ranges::none_of(battle->foes, follows)) end_battle(game, hero, BattleResult::fled);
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
    const Actor& hero = attacker.is_hero() ? attacker : target;
    // Harm out of sight must not give its victim away.
    if (side_of(monster) != Side::ally && monster.is_alive() && who(game, monster).seen_by.has(hero.id))
        join_battle(game, hero, monster);
}

void drop_loot(TurnContext& game, Actor& monster, Cause cause, const Actor* killer) {
    const Actor* hero = hero_to_credit(game, killer);
    std::vector<Battle*> battles;
    for (Hero& fighter : game.state.heroes)
        if (fighter.battle && fights(fighter, monster)) battles.push_back(&*fighter.battle);
    const bool wasted_away = battles.empty() && std::holds_alternative<StatusId>(cause);
    if (wasted_away) return leave_valuables(game, monster);
    if (battles.empty()) return_stolen(game, monster);
    // The way down has named a boss's reward.
    if (monster.has(Trait::boss))
        for (const Item& item : monster.loot) identify(game, item.kind);
    const Point cell = monster.has_stolen ? nearest_on_foot(game, monster.at) : monster.at;
    for (const Item& item : std::exchange(monster.loot, {}))
        if (put_on_floor(game, item, cell, monster.has_stolen ? Litter::owned : Litter::fresh))
            for (Battle* battle : battles) battle->drops.push_back(item);
    if (battles.empty() || hero == nullptr || !monster.kind) return;
    for (Battle* battle : battles) {
        ++battle->kills;
        battle->gold += monster.gold;
    }
    earn(game.state, monster.gold);
    count_one(game.hero(*hero).statistics.kills, *monster.kind);
}

void meet_monsters(TurnContext& game, bool may_begin_battle) {
    const ReadContext context = game;
    game.for_each_living_hero([&](const Actor& body) {
        Hero& hero = game.hero(body);
        SmallList<const Actor*, 4> seen;
        context.for_each_actor_in(hero.senses.sight, [&](const Actor& other) {
            if (other.kind && hero_sees(context, seat_of(body.id), other)) seen.push_back(&other);
        });
        for (Memory& memory : game.here().memories) note_creatures(game, body, seen, memory);
        for (const Actor* other : seen) {
            add_once(hero.met, *other->kind);
            if (side_of(*other) != Side::foe || is_unaware(*other)) continue;
            const bool presses = hero.battle || (may_begin_battle && distance(body.at, other->at) <= 1);
            if (is_in_battle(game.state, *other) || (other->mood == Mood::chase && presses))
                join_battle(game, body, *other);
        }
    });
}

void end_battles_if_over(TurnContext& game) {
    for (std::size_t seat = 0; seat < game.state.heroes.size(); ++seat)
        end_battle_if_over(game, game.here().actors[seat]);
}

void end_battle(TurnContext& game, const Actor& hero, BattleResult result) {
    const std::optional<Battle> battle = std::exchange(game.hero(hero).battle, std::nullopt);
    if (!battle) return;
    event::BattleEnded ended{result, battle->kills, battle->gold, {}};
    for (const Item& item : battle->drops) ended.drops.push_back(seen_item(game, item));
    game.tell(Witnesses::only(hero.id), std::move(ended));
    if (result == BattleResult::won) game.battle_moments[seat_of(hero.id)].add(TriggerEvent::victory);
}

bool run_battle_triggers(TurnContext& game) {
    if (game.battle_moments == game.battle_moments_run) return false;
    bool has_run = false;
    for (const TriggerEvent moment : {TriggerEvent::battle, TriggerEvent::victory}) {
        game.for_each_living_hero([&](Actor& hero) {
            const std::size_t seat = seat_of(hero.id);
            if (!game.battle_moments[seat].has(moment) || game.battle_moments_run[seat].has(moment) ||
                game.state.ending)
                return;
            game.battle_moments_run[seat].add(moment);
            has_run = has_run || hero.totals.trigger_events.has(moment);
            run_triggers(game, hero, moment, nullptr);
        });
    }
    return has_run;
}

}  // namespace ark::rules
