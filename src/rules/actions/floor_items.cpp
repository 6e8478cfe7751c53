#include "rules/actions/floor_items.hpp"

#include "rules/actions/inventory.hpp"
#include "rules/indexes.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

FloorItem* stack_for(const TurnContext& game, const Item& item, Point cell) {
    for (const std::uint32_t position : positions_of_items(game.here(), cell))
        if (FloorItem& lying = game.here().items[position];
            lying.price == 0 && lying.offer == 0 && stacks_with(game.content, lying.item, item))
            return &lying;
    return nullptr;
}

FloorItem lift(TurnContext& game, std::uint32_t position) {
    const FloorItem lifted = game.here().items[position];
    remove_floor_item(game.here(), position);
    outdate(game.here(), lifted.at);
    disturb_sight(game, lifted.at);
    return lifted;
}

}  // namespace

bool put_on_floor(TurnContext& game, const Item& item, Point near, Litter litter) {
    Place& place = game.here();
    const PlaceIndex& index = place.index;
    if (!index.open[near] || index.chasms[near] || index.hazards[near]) {
        const BitGrid firm = index.open - index.chasms - index.hazards;
        near = DistanceField{index.open, near}.spread_to(firm).value_or(near);
    }
    const bool may_be_lost = litter == Litter::fresh && game.content[item.kind].category != Category::key;
    if (FloorItem* stack = stack_for(game, item, near)) {
        stack->item.count += item.count;
    } else if (may_be_lost && place.items.size() >= most_floor_items) {
        const Witnesses witnesses = witnesses_of(game, near);
        if (witnesses.any() && !std::exchange(game.floor_full_told, true))
            game.tell(witnesses, event::Noted{Notice::floor_full});
        return false;
    } else {
        add_floor_item(place, {near, item, 0, litter == Litter::discarded});
    }
    outdate(place, near);
    disturb_sight(game, near);
    return true;
}

std::optional<std::uint32_t> decision_underfoot(ReadContext context, const Actor& hero) {
    std::optional<std::uint32_t> decision;
    for (const std::uint32_t position : positions_of_items(context.here(), hero.at)) {
        const FloorItem& lying = context.here().items[position];
        if (lying.price > 0) continue;
        if (is_decision(context.content, lying)) decision = decision.value_or(position);
        else if (!lying.discarded && has_room_for(context, context.hero(hero), lying.item) &&
                 !teaches_nothing(context, context.hero(hero), lying.item.kind))
            return std::nullopt;
    }
    return decision;
}

FloorItem take_from_floor(TurnContext& game, std::uint32_t position) {
    const FloorItem lifted = lift(game, position);
    if (lifted.offer == 0) return lifted;
    bool has_closed = false;
    while (const FloorItem* other = find_by(game.here().items, &FloorItem::offer, lifted.offer)) {
        const Point cell = lift(game, static_cast<std::uint32_t>(other - game.here().items.data())).at;
        // Heroes are told, so they know it of cells out of sight too.
        for (Memory& memory : game.here().memories)
            if (memory.index.known[cell]) remember(game.here(), memory, cell);
        has_closed = true;
    }
    if (has_closed) game.tell(Witnesses::all(), event::Noted{Notice::offer_closed});
    return lifted;
}

Point nearest_on_foot(const TurnContext& game, Point cell) {
    const PlaceIndex& index = game.here().index;
    BitGrid heroes{game.here().size()};
    game.for_each_living_hero([&](const Actor& hero) { heroes.set(hero.at); });
    if (!heroes.any()) return cell;
    const BitGrid air = index.open | index.doors;
    const BitGrid ground = air - index.chasms;
    DistanceField walked{ground, heroes};
    walked.spread_fully();
    const BitGrid firm = (walked.reached() & index.open) - index.hazards - index.chasms;
    return DistanceField{air, cell}.spread_to(firm).value_or(cell);
}

}  // namespace ark::rules
