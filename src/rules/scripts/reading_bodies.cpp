// The dice, the map, its creatures, and what the hero has.

#include "base/grid/sight.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/indexes.hpp"
#include "rules/scripts/running_call.hpp"
#include "rules/view/senses.hpp"
#include "script/vm/operations.hpp"
#include "script/vm/texts.hpp"

namespace ark::rules {
namespace reading {
namespace {

using script::Value;
using In = const ScriptArguments&;

constexpr int largest_roll = 999'999'999;
constexpr std::uint64_t sight_cost = 200;

Value list_of_cells(In in, const std::vector<Point>& cells) {
    constexpr std::uint64_t cell_cost = 20;
    std::vector<Value> values;
    for (const Point cell : cells)
        if (!in.failed() && in.work.pay(cell_cost)) values.push_back(programs::value_of_cell(in.work, cell));
    return script::new_list_of(in.work, values);
}

Value roll(In in) {
    const int low = in.number(0, -largest_roll, largest_roll);
    const int high = in.number(1, low, largest_roll);
    return Value::from_number(in.host.dice->between(low, high));
}

Value chance(In in) {
    return Value::from_boolean(
        in.host.dice->chance(static_cast<int>(std::clamp<std::int64_t>(in.call[0].number(), 0, 100))));
}

Value pick(In in) {
    const std::span<Value> items = in.call[0].list().all();
    return items.empty() ? in.fail("\"pick\" needs a list that is not empty") : in.host.dice->pick(items);
}

Value shuffle(In in) {
    const std::span<Value> items = in.call[0].list().all();
    if (in.work.pay(4 * items.size())) in.host.dice->shuffle(items);
    return {};
}

// One to a statement, so that of two wrong ones it is always the first that is named.
std::pair<Point, Point> two_cells(In in) {
    const Point first = in.cell(0);
    return {first, in.cell(1)};
}

Value beside(In in) {
    const Point from = in.cell(0);
    const Point step = step_of(in.choice<Direction>(1));
    return programs::value_of_cell(in.work, from + step * in.number(2, -max_map_side, max_map_side, 1));
}

Value direction(In in) {
    const auto [from, to] = two_cells(in);
    const std::optional<Direction> way = direction_towards(from, to);
    return script::new_text(in.work, way ? name_of(*way) : "");
}

Value line(In in) {
    const Point from = in.cell_on_map(0);
    const Point to = in.cell_on_map(1);
    in.work.pay(sight_cost);
    return list_of_cells(
        in, from == to ? std::vector<Point>{} : ark::ray(in.context.index().transparent, from, to, distance(from, to)));
}

Value ray(In in) {
    const Point from = in.cell_on_map(0);
    const auto way = in.choice<Direction>(1);
    const int length = in.number(2, 0, max_map_side, max_map_side);
    std::vector<Point> cells;
    for (Point cell = from + way; count_of(cells) < length && in.context.index().open[cell]; cell = cell + way)
        cells.push_back(cell);
    return list_of_cells(in, cells);
}

Value around(In in) {
    const Point centre = in.cell_on_map(0);
    in.work.pay(sight_cost);
    return list_of_cells(in, cells_around(in.context, centre, in.number(1, 0, Reach::high)));
}

Value path(In in) {
    const Point from = in.cell_on_map(0);
    const Point to = in.cell_on_map(1);
    const PlaceIndex& index = in.context.index();
    BitGrid ground = (index.open | index.doors) - index.chasms - index.hazards;
    ground.set(from);
    DistanceField field{ground, to};
    const auto wave_cost = static_cast<std::uint64_t>(in.context.here().size().height);
    in.work.pay(sight_cost);
    while (!field.is_reached(from) && in.work.pay(wave_cost) && field.spread()) {
    }
    std::vector<Point> cells;
    for (Point cell = from; field.is_reached(from) && cell != to; cells.push_back(cell)) {
        const std::optional<Direction> step = field.downhill(cell);
        if (!step) break;
        cell = cell + *step;
    }
    return list_of_cells(in, cells);
}

Value spot_cells(In in) {
    const SpotId spot = in.id<SpotDef>(0);
    in.work.pay(in.context.here().spots.size());
    std::vector<Point> cells;
    for (const PlacedSpot& placed : in.context.here().spots)
        if (placed.spot == spot) cells.push_back(placed.at);
    return list_of_cells(in, cells);
}

// None if it is outside the map.
std::optional<Point> cell_inside(In in) {
    const Point cell = in.cell(0);
    return in.context.here().size().contains(cell) ? std::optional{cell} : std::nullopt;
}

Value terrain_at(In in) {
    const std::optional<Point> cell = cell_inside(in);
    return script::new_text(in.work, cell ? std::string_view{in.context.terrain(*cell).key} : "");
}

Value is_free(In in) {
    const PlaceIndex& index = in.context.index();
    const std::optional<Point> cell = cell_inside(in);
    return Value::from_boolean(cell && index.open[*cell] && !index.chasms[*cell] && !index.occupied[*cell]);
}

Value is_solid(In in) {
    const std::optional<Point> cell = cell_inside(in);
    return Value::from_boolean(!cell || !in.context.index().open[*cell]);
}

Value creature_at(In in) {
    const std::optional<Point> cell = cell_inside(in);
    const Actor* actor = cell ? in.context.actor_at(*cell) : nullptr;
    return value_of_creature(actor != nullptr ? actor->id : ActorId{});
}

Value items_at(In in) {
    const Place& place = in.context.here();
    std::vector<Value> ids;
    if (const std::optional<Point> cell = cell_inside(in))
        for (const std::uint32_t position : positions_of_items(place, *cell))
            ids.push_back(script::new_text(in.work, in.context.content[place.items[position].item.kind].key));
    return script::new_list_of(in.work, ids);
}

template <class Counts>
Value living(In in, const Counts& counts) {
    std::vector<Value> ids;
    in.work.pay(in.context.here().actors.size());
    for (const Actor& actor : in.context.here().actors)
        if (actor.is_alive() && counts(actor)) ids.push_back(value_of_creature(actor.id));
    return script::new_list_of(in.work, ids);
}

Value creatures(In in) {
    const std::optional<MonsterId> kind = in.optional_id<MonsterDef>(0);
    return living(in, [&](const Actor& actor) { return actor.kind && (!kind || actor.kind == kind); });
}

// What is asked of a creature that may be gone.
template <class Ask>
Value text_about(In in, const Ask& ask) {
    const Actor* actor = in.creature_or_corpse(0);
    return script::new_text(in.work, actor != nullptr ? ask(*actor) : std::string_view{});
}
template <class Ask>
int number_about(In in, const Ask& ask) {
    const Actor* actor = in.creature_or_corpse(0);
    return actor != nullptr && !in.failed() ? static_cast<int>(ask(*actor)) : 0;
}
Value truth(int number) { return Value::from_boolean(number > 0); }

Value kind(In in) {
    return text_about(in, [&](const Actor& actor) -> std::string_view {
        const Content& content = in.context.content;
        return actor.kind ? content[*actor.kind].key : content[in.context.hero(actor).class_].key;
    });
}

Value is_under(In in) {
    const StatusId status = in.id<StatusDef>(1);
    return truth(number_about(in, [&](const Actor& actor) { return rules::is_under(actor, status); }));
}

Value points(In in) {
    const ResourceId resource = in.id<ResourceDef>(1);
    return Value::from_number(number_about(in, [&](const Actor& actor) { return points_of(actor, resource); }));
}

Value can_see(In in) {
    const Actor* seer = in.creature(0);
    const Actor* other = in.creature(1);
    if (seer == nullptr || other == nullptr || !in.work.pay(sight_cost)) return Value::from_boolean(false);
    if (seer->is_hero()) return Value::from_boolean(hero_sees(in.context, seat_of(seer->id), *other));
    return Value::from_boolean(seer->mood != Mood::asleep && monster_sees(in.context, *seer, *other));
}

const Hero& hero_asked(In in) { return in.context.state.heroes[seat_of(in.host.asked)]; }

Value carried(In in) {
    const ItemId item = in.id<ItemDef>(0);
    int count = 0;
    for (const PackItem& held : hero_asked(in).pack) count += held.item.kind == item ? held.item.count : 0;
    return Value::from_number(count);
}

Value flag(In in) {
    const FlagId id = in.id<FlagDef>(0);
    return Value::from_boolean(contains(in.context.state.flags, id) || contains(hero_asked(in).flags, id));
}

constexpr auto bodies = std::to_array<GameFunction>({
    {"roll", roll},
    {"chance", chance},
    {"pick", pick},
    {"shuffle", shuffle},
    {"position", [](In in) { return programs::value_of_cell(in.work, in.cell(0)); }},
    {"distance", [](In in) { return Value::from_number(std::apply(distance, two_cells(in))); }},
    {"beside", beside},
    {"direction", direction},
    {"line", line},
    {"ray", ray},
    {"around", around},
    {"path", path},
    {"spot_cells", spot_cells},
    {"terrain_at", terrain_at},
    {"is_free", is_free},
    {"is_solid", is_solid},
    {"creature_at", creature_at},
    {"items_at", items_at},
    {"map_width", [](In in) { return Value::from_number(in.context.here().size().width); }},
    {"map_height", [](In in) { return Value::from_number(in.context.here().size().height); }},
    {"place", [](In in) { return script::new_text(in.work, in.context.content[in.context.here().id].key); }},
    {"depth", [](In in) { return Value::from_number(in.context.content[in.context.here().id].depth); }},
    {"turn", [](In in) { return Value::from_number(in.context.state.turn); }},
    {"heroes", [](In in) { return living(in, std::mem_fn(&Actor::is_hero)); }},
    {"creatures", creatures},
    {"kind", kind},
    {"is_hero", [](In in) { return truth(number_about(in, std::mem_fn(&Actor::is_hero))); }},
    {"is_alive", [](In in) { return truth(number_about(in, std::mem_fn(&Actor::health))); }},
    {"health", [](In in) { return Value::from_number(number_about(in, std::mem_fn(&Actor::health))); }},
    {"full_health",
     [](In in) { return Value::from_number(number_about(in, [](const Actor& one) { return one.stats().health; })); }},
    {"side", [](In in) { return text_about(in, [](const Actor& one) { return name_of(side_of(one)); }); }},
    {"mood", [](In in) { return text_about(in, [](const Actor& one) { return name_of(one.mood); }); }},
    {"is_under", is_under},
    {"points", points},
    {"can_see", can_see},
    {"gold", [](In in) { return Value::from_number(in.context.state.gold); }},
    {"carried", carried},
    {"flag", flag},
});

}  // namespace
}  // namespace reading

std::span<const GameFunction> reading_bodies() { return reading::bodies; }

}  // namespace ark::rules
