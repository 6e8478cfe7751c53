#include "rules/effects/spawning.hpp"

#include "base/grid/distance_field.hpp"
#include "gen/populator.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/indexes.hpp"
#include "rules/party/shares.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int birth_distance = 4;
constexpr int patrol_distance = 14;

Actor newborn(ReadContext context, MonsterId kind, Side side) {
    Actor monster{.kind = kind,
                  .side = side,
                  .resources = context.content[kind].body.resources,
                  .extra_heroes = extra_heroes(context.state)};
    monster.totals = {totals_of(context, monster)};
    monster.health = monster.stats().health;
    return monster;
}

bool can_patrol(const MonsterDef& monster) {
    return monster.side == Side::foe &&
           !monster.body.passive.traits.has_any({Trait::rooted, Trait::aquatic, Trait::guards});
}

// Out of sight, and as near to the patrol's distance as the place allows.
std::optional<Point> patrol_start(TurnContext& game, const Actor& quarry) {
    const PlaceIndex& index = game.here().index;
    const BitGrid ground = (index.open | index.doors) - index.chasms - index.hazards;
    DistanceField walk{ground, quarry.at};
    while (walk.waves() < patrol_distance && walk.spread()) {
    }
    std::vector<Point> cells;
    int farthest = 0;
    ((walk.reached() & index.open) - index.occupied).for_each([&](Point cell) {
        if (walk[cell] < farthest || witnesses_of(game, cell).any()) return;
        if (walk[cell] > farthest) cells.clear();
        farthest = walk[cell];
        cells.push_back(cell);
    });
    return cells.empty() ? std::nullopt : std::optional{game.state.dice.pick(cells)};
}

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
    const Side usual_side = summoner != nullptr ? side_of(*summoner) : game.content[spawn.monster].side;
    Actor monster = newborn(game, spawn.monster, spawn.side.value_or(usual_side));
    if (spawn.turns > 0) monster.fades = game.state.turn + spawn.turns;
    for (int left = spawn.count; left > 0 && may_summon(game, spawn); --left)
        if (!add_newborn(game, monster, near, Change::appeared)) return;
}

bool send_patrol(TurnContext& game, int most_threat, const Actor& quarry) {
    const Content& content = game.content;
    const GroupDef* const group = gen::pick_weighted(content.groups.rows, game.state.dice, [&](const GroupDef& one) {
        const auto walks = [&](const Member& member) { return can_patrol(content[member.monster]); };
        const int weight = gen::weight_in(one.habitat, content[game.here().id]);
        return weight > 0 && one.threat <= most_threat && std::ranges::all_of(one.members, walks) ? weight : 0;
    });
    const std::optional<Point> start = group != nullptr ? patrol_start(game, quarry) : std::nullopt;
    if (!start) return false;
    for (const Member& member : group->members)
        for (int left = game.state.dice.roll(member.count); left > 0; --left)
            if (!add_newborn(game, newborn(game, member.monster, Side::foe), *start, Change::appeared)) return true;
    return true;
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
                     .resources = monster.resources,
                     .extra_heroes = monster.extra_heroes,
                     .totals = monster.totals};
    if (add_newborn(game, copy, monster.at, Change::split)) monster.health -= copy.health;
}

}  // namespace ark::rules
