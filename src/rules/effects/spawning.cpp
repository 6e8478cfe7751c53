#include "rules/effects/spawning.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/indexes.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int birth_distance = 4;

// A newborn waits a turn, so its intent is seen before it acts.
bool add_newborn(TurnContext& game, Actor monster, Point near, Change change) {
    const auto cell = free_cell_near(game, monster, near, birth_distance);
    if (!cell) {
        game.tell(witnesses_of(game, near), event::Noted{Notice::no_room});
        return false;
    }
    Place& place = game.here();
    monster.id = next_actor_id(game.state);
    monster.at = monster.home = *cell;
    monster.mood = monster.side == Side::neutral ? Mood::wander : Mood::chase;
    monster.due = game.state.now + ticks_per_turn;
    Actor& born = place.actors.emplace_back(std::move(monster));
    occupy(place, place.actors.size() - 1);
    refresh_totals(game, born);
    mark_busy(place, born);
    tell_of<event::Changed>(game, born, change);
    return true;
}

}  // namespace

ActorId next_actor_id(State& state) {
    return std::exchange(state.next_actor, static_cast<ActorId>(static_cast<std::uint32_t>(state.next_actor) + 1));
}

bool may_summon(ReadContext context, const effect::Spawn& spawn) {
    return std::ranges::count_if(context.here().actors, [&](const Actor& other) {
               return other.kind == spawn.monster && other.is_alive();
           }) < spawn.most;
}

void summon(TurnContext& game, const effect::Spawn& spawn, const Actor* summoner, Point near) {
    Actor monster{.kind = spawn.monster};
    monster.side = spawn.side.value_or(summoner != nullptr ? side_of(*summoner) : game.content[spawn.monster].side);
    monster.totals = {totals_of(game, monster)};
    monster.health = monster.stats().health;
    if (spawn.turns > 0) monster.fades = game.state.turn + spawn.turns;
    for (int left = spawn.count; left > 0 && may_summon(game, spawn); --left)
        if (!add_newborn(game, monster, near, Change::appeared)) return;
}

void split(TurnContext& game, Actor& monster) {
    if (monster.is_hero() || monster.has(Trait::boss) || monster.health < 2) return;
    const Actor copy{.kind = monster.kind,
                     .health = monster.health / 2,
                     .side = monster.side,
                     .statuses = monster.statuses,
                     .cooldowns = monster.cooldowns,
                     .last_contact = game.state.turn,
                     .fades = monster.fades,
                     .totals = monster.totals};
    if (add_newborn(game, copy, monster.at, Change::split)) monster.health -= copy.health;
}

}  // namespace ark::rules
