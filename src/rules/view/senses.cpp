#include "rules/view/senses.hpp"

#include "base/grid/sight.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/indexes.hpp"

namespace ark::rules {
namespace {

constexpr int glow_radius = 2;
// How near a monster must be to make out someone who stands in the dark.
constexpr int groping_distance = 2;

Window cells_in_sight(const Place& place, const Actor& hero, const Window& line_of_sight) {
    if (hero.has(Trait::blind)) return line_of_sight & Window::disc(hero.at, 1);
    if (!place.index.has_dark) return line_of_sight;
    const Window dark = Window::of(place.dark, hero.at) & line_of_sight;
    if (!dark.any()) return line_of_sight;
    const Window own = Window::disc(hero.at, std::max({1, hero.stats().light.value, hero.stats().night_sight.value}));
    const Window lamps = Window::of(place.index.glowing, hero.at) & line_of_sight;
    return line_of_sight - (dark - own - (lamps.any() ? lamps.grown().grown() : lamps));
}

bool is_hidden_from(ReadContext context, const Actor& watcher, const Actor& other) {
    if (!other.totals.traits.has_any({Trait::invisible, Trait::lurks})) return false;
    if (distance(watcher.at, other.at) <= 1 || other.windup || context.state.turn <= other.exposed_until) return false;
    return other.has(Trait::invisible) || is_concealed(context, other);
}

}  // namespace

void look_around(State& state) {
    Place& place = state.here;
    for (std::size_t seat = 0; seat < state.heroes.size(); ++seat) {
        const Actor& body = place.actors[seat];
        HeroSenses& senses = state.heroes[seat].senses;
        // The last to fall still sees, so that the end can be shown.
        if (!body.is_alive() && state.is_party() && !state.ending) {
            senses.line_of_sight = senses.sight = Window{body.at};
            continue;
        }
        senses.line_of_sight = sight_from(place.index.transparent, body.at);
        senses.sight = cells_in_sight(place, body, senses.line_of_sight);
        // Heroes share their map.
        for (Memory& memory : place.memories)
            (Window::of(memory.index.outdated, body.at) & senses.sight).for_each([&](Point cell) {
                remember(place, memory, cell);
            });
    }
}

void refresh_sight(TurnContext& game) {
    if (std::exchange(game.sight_stale, false)) look_around(game.state);
}

void disturb_sight(TurnContext& game, Point cell) {
    for (const Hero& hero : game.state.heroes)
        game.sight_stale = game.sight_stale || distance(hero.senses.sight.centre, cell) <= sight_radius;
}

bool is_unlit(ReadContext context, Point cell) {
    if (!context.index().has_dark || !context.here().dark[cell]) return false;
    if (const Actor* bearer = context.actor_at(cell); bearer != nullptr && bearer->stats().light > 0) return false;
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat) {
        const Actor& hero = context.body(seat);
        const int light = hero.stats().light;
        if (light > 0 && within_radius(hero.at, cell, light) && context.hero(hero).senses.line_of_sight[cell])
            return false;
    }
    BitRow lamps = 0;
    for (int y = cell.y - glow_radius; y <= cell.y + glow_radius; ++y) lamps |= context.index().glowing.row(y);
    return (widened(widened(lamps)) & column_bit(cell.x)) == 0;
}

bool is_concealed(ReadContext context, const Actor& lurker) {
    return context.terrain(lurker.at).is.has_any({Ground::water, Ground::cover}) || is_unlit(context, lurker.at);
}

bool hero_sees(ReadContext context, std::size_t seat, const Actor& other) {
    return context.state.heroes[seat].senses.sight[other.at] &&
           (side_of(other) == Side::ally || !is_hidden_from(context, context.body(seat), other));
}

bool monster_sees(ReadContext context, const Actor& monster, const Actor& other) {
    const int gap = distance(monster.at, other.at);
    if (gap <= 1) return true;
    if (gap > sight_radius || monster.has(Trait::blind)) return false;
    const bool in_line = other.is_hero() ? context.hero(other).senses.line_of_sight[monster.at]
                                         : sight_from(context.index().transparent, monster.at)[other.at];
    if (!in_line || is_hidden_from(context, monster, other)) return false;
    return gap <= std::max(groping_distance, monster.stats().night_sight.value) || !is_unlit(context, other.at);
}

Witnesses witnesses_of(ReadContext context, Point cell) {
    Witnesses witnesses;
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat)
        if (context.state.heroes[seat].senses.sight[cell]) witnesses = witnesses | Witnesses::only(hero_actor(seat));
    return witnesses;
}

Who who(ReadContext context, const Actor& actor) {
    Who subject{actor.id, actor.kind, actor.at, {}};
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat)
        if (actor.id == hero_actor(seat) || hero_sees(context, seat, actor))
            subject.seen_by = subject.seen_by | Witnesses::only(hero_actor(seat));
    return subject;
}

bool is_identified(ReadContext context, ItemId kind) {
    return std::holds_alternative<ItemId>(seen_item(context, {kind}).appearance);
}

SeenItem seen_item(ReadContext context, const Item& item) {
    const ItemDef& def = context.content[item.kind];
    const Disguise* disguise = def.unknown ? find_by(context.state.disguises, &Disguise::item, item.kind) : nullptr;
    if (disguise != nullptr && !disguise->seen_through) return {disguise->as, def.category, item.count};
    return {item.kind, def.category, item.count, item.enchant, item.charges};
}

}  // namespace ark::rules
