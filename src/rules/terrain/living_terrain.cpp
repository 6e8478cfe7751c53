#include "rules/terrain/living_terrain.hpp"

#include "rules/ai/moods.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/effects/at_once.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/scripts/harm.hpp"
#include "rules/terrain/clouds.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr std::size_t most_timers_a_turn = 1 << 16;
constexpr std::size_t most_chained_reactions = 1 << 15;

// The cell and its neighbours.
template <class Visit>
void for_each_cell_near(Size size, Point cell, Visit&& visit) {
    visit(cell);
    for (const Point step : steps)
        if (size.contains(cell + step)) visit(cell + step);
}

bool is_near(const Place& place, Point cell, TerrainFlag flag) {
    TerrainFlags found;
    for (int y = std::max(0, cell.y - 1); y <= std::min(cell.y + 1, place.size().height - 1); ++y)
        for (int x = std::max(0, cell.x - 1); x <= std::min(cell.x + 1, place.size().width - 1); ++x)
            found.add(place.flags_at({x, y}));
    return found.has(flag);
}

void schedule_burn(TurnContext& game, timer::Burn burn) {
    const Turn next = game.state.turn + 1;
    add_timer(game, game.content[burn.terrain].radiates ? next : burn.ends.value_or(next), burn);
}

void kindle(TurnContext& game, Point cell) {
    const TerrainDef& terrain = game.terrain(cell);
    if (!terrain.decays) return;
    const int lifetime = std::max(1, game.state.dice.roll(terrain.decays->after));
    schedule_burn(game, {cell, game.here().terrain[cell], game.state.turn + lifetime});
}

void stir_growth(TurnContext& game, Point cell, TerrainId was) {
    if (!game.content[was].grows && !is_near(game.here(), cell, TerrainFlag::grower)) return;
    std::vector<TerrainId> kinds;
    if (game.content[was].grows) kinds.push_back(was);
    for_each_cell_near(game.here().size(), cell, [&](Point near) {
        if (game.terrain(near).grows) add_once(kinds, game.here().terrain[near]);
    });
    for (const TerrainId kind : kinds) {
        // On a common beat, so that a whole generation is judged at once.
        const int every = game.content[kind].grows.value_or(Growth{}).every;
        const Turn beat = (game.state.turn / every + 1) * every;
        for_each_cell_near(game.here().size(), cell,
                           [&](Point near) { add_timer(game, beat, timer::Grow{near, kind}); });
    }
}

std::optional<TerrainId> next_generation(ReadContext context, const timer::Grow& grow) {
    const auto& growth = context.content[grow.terrain].grows;
    if (!growth) return std::nullopt;
    const Grid<TerrainId>& terrain = context.here().terrain;
    const auto alike = static_cast<int>(std::count_if(steps.begin(), steps.end(), [&](Point step) {
        return terrain.contains(grow.at + step) && terrain[grow.at + step] == grow.terrain;
    }));
    if (terrain[grow.at] == grow.terrain && !growth->survives.contains(alike)) return growth->on;
    if (terrain[grow.at] == growth->on && growth->born.contains(alike)) return grow.terrain;
    return std::nullopt;
}

bool reacts(ReadContext context, Point cell, ElementId element) {
    const CloudCell* cloud_cell = context.cloud_at(cell);
    return (context.here().flags_at(cell).has(TerrainFlag::fuel) &&
            reaction_to(context.terrain(cell).reactions, element) != nullptr) ||
           (cloud_cell != nullptr && reaction_to(context.content[cloud_cell->cloud].reactions, element) != nullptr);
}

void burn(TurnContext& game, const timer::Burn& due) {
    if (game.here().terrain[due.at] != due.terrain) return;
    const TerrainDef& terrain = game.content[due.terrain];
    bool has_fuel = false;
    const auto& radiance = terrain.radiates;
    if (radiance) {
        for_each_cell_near(game.here().size(), due.at, [&](Point near) {
            if (!reacts(game, near, radiance->element)) return;
            has_fuel = true;
            if (game.state.dice.chance(radiance->chance)) touch(game, near, radiance->element, {.cause = due.terrain});
        });
    }
    if (game.here().terrain[due.at] != due.terrain) return;
    if (due.ends && game.state.turn >= *due.ends && terrain.decays) set_terrain(game, due.at, terrain.decays->becomes);
    else if (due.ends || has_fuel) schedule_burn(game, due);
}

void tell_reaction(TurnContext& game, const event::Reacted& reacted) {
    const Witnesses witnesses = witnesses_of(game, reacted.at);
    if (!witnesses.any() || !add_once(game.reactions_told, std::pair{reacted.element, reacted.was})) return;
    game.tell(witnesses, reacted);
}

// A chain of explosions runs as a queue, so its length costs no stack.
void set_off(TurnContext& game, const Effects& effects, const EffectSource& source) {
    if (effects.empty() || game.reactions.size() >= most_chained_reactions) return;
    game.reactions.push_back({&effects, source});
    if (game.reactions.size() > 1) return;
    const EndingHold hold{game};
    for (std::size_t i = 0; i < game.reactions.size(); ++i) {
        const PendingReaction next = game.reactions[i];
        run_effects_at(game, *next.effects, next.source, next.source.centre);
    }
    game.reactions.clear();
}

}  // namespace

void set_terrain(TurnContext& game, Point cell, TerrainId terrain) {
    Place& place = game.here();
    const TerrainDef& def = game.content[terrain];
    const bool solid = def.is.has(Ground::solid);
    if (place.terrain[cell] == terrain || (solid && place.index.occupied[cell])) return;
    const TerrainId was = std::exchange(place.terrain[cell], terrain);
    if (solid) clear_cloud(game, cell);
    index_cell(game.content, place, cell);
    outdate(place, cell);
    disturb_sight(game, cell);
    kindle(game, cell);
    stir_radiators(game, cell);
    stir_growth(game, cell, was);
    if (Actor* occupant = game.actor_at(cell)) {
        const Nesting nesting{game, TerrainDef::table, def.key};
        if (!nesting) return;
        if (def.is.has(Ground::hazard)) provoke(game, *occupant, nullptr);
        if (occupant->is_alive()) enter_ground(game, *occupant);
    }
}

void open_door(TurnContext& game, const Actor& opener, Point cell, DoorAction handling) {
    const TerrainId was = game.here().terrain[cell];
    const auto& becomes = handling == DoorAction::closed ? game.content[was].closes_to : game.content[was].opens_to;
    if (!becomes) return;
    set_terrain(game, cell, *becomes);
    refresh_sight(game);
    game.tell(witnesses_of(game, cell), event::DoorMoved{who(game, opener), handling, cell, was});
}

void touch(TurnContext& game, Point cell, ElementId element, const EffectSource& source) {
    EffectSource reacting{.hero = source.hero, .centre = cell};
    if (const CloudCell* cloud_cell = game.context().cloud_at(cell)) {
        const CloudId cloud = cloud_cell->cloud;
        const Reaction* reaction = reaction_to(game.content[cloud].reactions, element);
        if (reaction != nullptr && game.state.dice.chance(reaction->chance)) {
            tell_reaction(game, {cell, element, cloud, {}});
            clear_cloud(game, cell);
            reacting.cause = cloud;
            set_off(game, reaction->effects, reacting);
        }
    }
    const TerrainId terrain = game.here().terrain[cell];
    const Reaction* reaction = reaction_to(game.content[terrain].reactions, element);
    if (reaction == nullptr || !game.state.dice.chance(reaction->chance)) return;
    // A fire that spreads is on the map for all to see; only a fresh cause is news.
    if (reaction->becomes && !std::holds_alternative<TerrainId>(source.cause))
        tell_reaction(game, {cell, element, terrain, reaction->becomes});
    if (reaction->becomes) set_terrain(game, cell, *reaction->becomes);
    reacting.cause = terrain;
    set_off(game, reaction->effects, reacting);
}

bool add_timer(TurnContext& game, Turn turn, const Timer& timer) {
    auto& schedule = game.here().schedule;
    auto slot = std::partition_point(schedule.begin(), schedule.end(),
                                     [&](const TurnTimers& other) { return other.turn < turn; });
    if (slot == schedule.end() || slot->turn != turn) slot = schedule.insert(slot, {turn, {}});
    if (slot->timers.size() >= most_timers_a_turn) return false;
    slot->timers.push_back(timer);
    return true;
}

void start_place_timers(TurnContext& game) {
    const Place& place = game.here();
    for (int y = 0; y < place.size().height; ++y) {
        for (int x = 0; x < place.size().width; ++x) {
            const TerrainFlags terrain_flags = place.flags_at({x, y});
            if (!terrain_flags.has_any({TerrainFlag::fleeting, TerrainFlag::radiator})) continue;
            if (terrain_flags.has(TerrainFlag::fleeting)) kindle(game, {x, y});
            else schedule_burn(game, {{x, y}, place.terrain[{x, y}], {}});
        }
    }
}

void stir_radiators(TurnContext& game, Point cell) {
    if (!is_near(game.here(), cell, TerrainFlag::radiator)) return;
    for_each_cell_near(game.here().size(), cell, [&](Point near) {
        if (game.here().flags_at(near).has(TerrainFlag::radiator))
            schedule_burn(game, {near, game.here().terrain[near], {}});
    });
}

void run_timers(TurnContext& game) {
    const EndingHold hold{game};
    auto& schedule = game.here().schedule;
    while (!schedule.empty() && schedule.front().turn <= game.state.turn) {
        const std::vector<Timer> timers = std::move(schedule.front().timers);
        schedule.erase(schedule.begin());
        BitGrid radiated{game.here().size()};
        std::vector<std::pair<Point, TerrainId>> generation;
        const Overloaded run{[&](const timer::Burn& due) {
                                 // A brazier that was stirred twice still radiates once.
                                 if (!due.ends && radiated[due.at]) return;
                                 radiated.set(due.at);
                                 burn(game, due);
                             },
                             [&](const timer::Grow& due) {
                                 if (const auto next = next_generation(game, due))
                                     generation.emplace_back(due.at, *next);
                             },
                             [&](const timer::Fuse& due) { run_fuse(game, due); },
                             [&](const timer::Blow& due) { land_blow(game, due); }};
        for (const Timer& timer : timers) std::visit(run, timer);
        for (const auto& [cell, terrain] : generation) set_terrain(game, cell, terrain);
    }
}

}  // namespace ark::rules
