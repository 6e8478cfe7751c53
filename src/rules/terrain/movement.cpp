#include "rules/terrain/movement.hpp"

#include "base/grid/sight.hpp"
#include "rules/actions/theft.hpp"
#include "rules/ai/moods.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/at_once.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/party/votes.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

void relocate(TurnContext& game, Actor& actor, Point cell) {
    Place& place = game.here();
    place.index.occupied.set(actor.at, false);
    place.index.occupied.set(cell);
    place.index.occupant[cell] = place.index.occupant[actor.at];
    actor.at = cell;
    if (actor.is_hero()) look_around(game.state);
}

void tell_moved(const TurnContext& game, const Actor& actor, const Who& before, Motion motion) {
    Who after = who(game, actor);
    // Whoever only saw it go learns nothing of where to.
    const Witnesses lost_sight{static_cast<std::uint8_t>(before.seen_by.seats & ~after.seen_by.seats)};
    game.tell(lost_sight, event::Moved{before, motion, before.at});
    game.tell(after.seen_by, event::Moved{after, motion, before.at});
}

// Whether a chasm lies between the cell and all the stairs.
bool is_cut_off(ReadContext context, Point cell) {
    const BitGrid air = context.index().open | context.index().doors;
    BitGrid stairs{context.here().size()};
    air.for_each([&](Point one) { stairs.set(one, context.terrain(one).is.has(Ground::stairs)); });
    const BitGrid ground = air - context.index().chasms;
    return DistanceField{air, cell}.spread_to(stairs) && !DistanceField{ground, cell}.spread_to(stairs);
}

void fall(TurnContext& game, Actor& actor) {
    const PlaceDef& place = game.content[game.here().id];
    if (!actor.is_hero() && !actor.has(Trait::boss)) {
        tell_of<event::Moved>(game, actor, Motion::fell, actor.at);
        vanish(game, actor);
        leave_valuables(game, actor);
        return afterwards(game, [&game, &actor] { run_triggers(game, actor, TriggerEvent::kill, nullptr); });
    }
    if (game.departure) return;
    const bool leads_down = actor.is_hero() && place.next && !place.bottomless;
    // One of a party climbs out again, since the others would have to fall too.
    if (leads_down && !game.state.is_party()) {
        tell_of<event::Moved>(game, actor, Motion::fell, actor.at);
        game.departure = Departure{.to = *place.next, .fell = true};
    } else if (const auto ledge = free_cell_near(game, actor, actor.at, DistanceField::unreached)) {
        const Who before = who(game, actor);
        relocate(game, actor, *ledge);
        tell_moved(game, actor, before, Motion::scrambled);
        // Or a party whose bridge has burnt could never leave.
        if (leads_down && is_cut_off(game, actor.at)) make_for(game, actor, {place.next});
    }
    const int damage = std::min(actor.health - 1, actor.stats().health * game.content.tuning.fall_percent / 100);
    if (actor.is_hero()) harm(game, actor, damage, {.cause = Mishap::fall});
}

void run_ground_effects(TurnContext& game, Actor& actor, const Effects& effects) {
    const EffectSource source{
        .hero = actor.is_hero() ? &actor : nullptr, .centre = actor.at, .cause = game.here().terrain[actor.at]};
    run_effects_at(game, effects, source, actor.at);
}

void arrive_on_cell(TurnContext& game, Actor& actor, Point left) {
    enter_ground(game, actor);
    if (actor.is_alive()) run_triggers_at(game, actor, TriggerEvent::step, left);
    if (actor.is_alive() && actor.is_hero()) run_spot_triggers(game, actor, actor.at, TriggerEvent::enter);
    if (actor.is_hero() && has_hooks(game, HookKind::step) && actor.is_alive()) run_step_hooks(game, actor);
}

void slam(TurnContext& game, Actor& target, Point obstacle, const EffectSource& source) {
    const EffectSource impact{.actor = source.actor,
                              .cause = target.is_hero() ? source.cause : Mishap::slam,
                              .slam = true,
                              .announced = source.announced};
    all_at_once(game, [&] {
        for (Actor* struck : {&target, game.actor_at(obstacle)})
            if (struck != nullptr) harm(game, *struck, slam_damage(game, source.actor, *struck), impact);
    });
    if (source.actor == nullptr || source.actor == &target) return;
    afterwards(game, [&game, pusher = source.actor, &target] {
        if (pusher->is_alive()) run_triggers(game, *pusher, TriggerEvent::slam, &target);
    });
}

}  // namespace

void move_to(TurnContext& game, Actor& actor, Point cell, std::optional<Motion> motion) {
    const Point left = actor.at;
    if (motion) {
        const Who before = who(game, actor);
        relocate(game, actor, cell);
        tell_moved(game, actor, before, *motion);
    } else {
        relocate(game, actor, cell);
    }
    arrive_on_cell(game, actor, left);
}

void walk(TurnContext& game, Actor& actor, Direction direction) {
    const PlaceIndex& index = game.here().index;
    if (actor.has(Trait::confused) && game.state.dice.chance(50)) {
        const Point astray = actor.at + game.state.dice.pick(steps);
        // A hero's stumble is never the end of the level.
        const bool fits =
            actor.is_hero() || actor.has(Trait::aquatic) ? can_stand(game, actor, astray) : index.open[astray];
        if (fits && !index.occupied[astray]) return move_to(game, actor, astray, Motion::stumbled);
        return tell_of<event::Moved>(game, actor, Motion::stumbled, actor.at);
    }
    const Point cell = actor.at + direction;
    if (index.open[cell]) move_to(game, actor, cell);
    else open_door(game, actor, cell, DoorAction::opened);
}

void trade_places(TurnContext& game, Actor& first, Actor& second) {
    auto& occupant = game.here().index.occupant;
    std::swap(occupant[first.at], occupant[second.at]);
    std::swap(first.at, second.at);
    look_around(game.state);
    tell_of<event::Moved>(game, second, Motion::swapped, first.at);
    interrupt(game, second);
    const Point first_left = second.at;
    const Point second_left = first.at;
    arrive_on_cell(game, first, first_left);
    if (second.is_alive()) arrive_on_cell(game, second, second_left);
}

void push(TurnContext& game, Actor& target, Point from, int cells, const EffectSource& source) {
    if (!target.is_alive() || from == target.at || cells == 0) return;
    if (target.has(Trait::steady)) return tell_of<event::Changed>(game, target, Change::stood_firm);
    const PlaceIndex& index = game.here().index;
    Point end = target.at;
    std::optional<Point> obstacle;
    for (int left = magnitude(cells); left > 0 && !obstacle; --left) {
        const Point next = end + (cells > 0 ? step_towards(from, target.at) : step_towards(end, from));
        if (next == from) break;
        if (!index.open[next] || index.occupied[next]) obstacle = next;
        else end = next;
        if (index.chasms[end] && !target.has(Trait::flies)) break;
    }
    if (end != target.at) {
        interrupt(game, target);
        move_to(game, target, end, cells > 0 ? Motion::pushed : Motion::pulled);
    }
    if (obstacle && cells > 0 && target.is_alive()) slam(game, target, *obstacle, source);
    provoke(game, target, source.actor);
}

void dash(TurnContext& game, Actor& actor, Point goal, bool leap) {
    if (actor.has(Trait::rooted)) return;
    const PlaceIndex& index = game.here().index;
    Point end = actor.at;
    for (const Point cell : ray(index.transparent, actor.at, goal, distance(actor.at, goal))) {
        if (can_stand(game, actor, cell) && !index.occupied[cell]) end = cell;
        else if (!leap || !index.open[cell]) break;
    }
    if (end != actor.at) move_to(game, actor, end, Motion::dashed);
}

void blink(TurnContext& game, Actor& actor, Range distance) {
    const PlaceIndex& index = game.here().index;
    // Only to where it could have walked, so nobody lands in a sealed vault.
    const BitGrid ground = actor.has(Trait::aquatic) ? index.water : (index.open | index.doors) - index.chasms;
    DistanceField field{ground, actor.at};
    while (field.waves() < distance.high && field.spread()) {
    }
    std::vector<Point> choices;
    int farthest = 1;
    ((field.reached() & index.open) - index.occupied).for_each([&](Point cell) {
        if (is_harmful(game, actor, cell) || game.terrain(cell).is.has(Ground::trap)) return;
        const int away = std::min<int>(field[cell], distance.low);
        if (away > farthest) choices.clear();
        farthest = std::max(farthest, away);
        if (away == farthest) choices.push_back(cell);
    });
    if (choices.empty()) return;
    interrupt(game, actor);
    move_to(game, actor, game.state.dice.pick(choices), Motion::blinked);
}

void enter_ground(TurnContext& game, Actor& actor) {
    if (!game.here().flags_at(actor.at).has(TerrainFlag::acts_on_entry) || actor.has(Trait::flies)) return;
    const TerrainDef& terrain = game.terrain(actor.at);
    if (terrain.is.has(Ground::chasm)) return fall(game, actor);
    if (terrain.is.has(Ground::trap)) tell_of<event::TrapSprung>(game, actor, game.here().terrain[actor.at]);
    run_ground_effects(game, actor, terrain.on_enter);
}

void stay_on_ground(TurnContext& game, Actor& actor) {
    if (!game.here().flags_at(actor.at).has(TerrainFlag::acts_on_stay) || actor.has(Trait::flies)) return;
    const TerrainDef& terrain = game.terrain(actor.at);
    if (terrain.is.has(Ground::chasm)) return fall(game, actor);
    run_ground_effects(game, actor, terrain.on_stay);
}

}  // namespace ark::rules
