#include "rules/actions/floor_items.hpp"

#include "rules/actions/inventory.hpp"
#include "rules/indexes.hpp"
#include "rules/party/shares.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

FloorItem* stack_for(const TurnContext& game, const FloorItem& added) {
    for (const std::uint32_t position : positions_of_items(game.here(), added.at))
        if (FloorItem& lying = game.here().items[position]; lying.price == 0 && lying.offer == 0 &&
                                                            lying.owner == added.owner &&
                                                            stacks_with(game.content, lying.item, added.item))
            return &lying;
    return nullptr;
}

bool add_to_floor(TurnContext& game, const FloorItem& added, bool may_be_lost) {
    if (FloorItem* stack = stack_for(game, added)) {
        stack->item.count += added.item.count;
    } else if (may_be_lost && game.here().items.size() >= most_floor_items) {
        const Witnesses witnesses = witnesses_of(game, added.at);
        if (witnesses.any() && !std::exchange(game.floor_full_told, true))
            game.tell(witnesses, event::Noted{Notice::floor_full});
        return false;
    } else {
        add_floor_item(game.here(), added);
    }
    outdate(game.here(), added.at);
    disturb_sight(game, added.at);
    return true;
}

FloorItem lift(TurnContext& game, std::uint32_t position) {
    const FloorItem lifted = game.here().items[position];
    remove_floor_item(game.here(), position);
    outdate(game.here(), lifted.at);
    disturb_sight(game, lifted.at);
    return lifted;
}

}  // namespace

bool put_on_floor(TurnContext& game, const Item& item, Point near, Litter litter, const Actor* owner) {
    const PlaceIndex& index = game.here().index;
    if (!index.open[near] || index.chasms[near] || index.hazards[near]) {
        const BitGrid firm = index.open - index.chasms - index.hazards;
        near = DistanceField{index.open, near}.spread_to(firm).value_or(near);
    }
    const bool may_be_lost = litter == Litter::fresh && game.content[item.kind].category != Category::key;
    FloorItem added{near, item, 0, litter == Litter::discarded};
    const bool is_personal = game.state.is_party() && is_for_each_hero(game.content, added);
    if (is_personal && owner != nullptr) added.owner = owner->id;
    if (!is_personal || litter != Litter::fresh) return add_to_floor(game, added, may_be_lost);
    bool lies = false;
    for (const ActorId hero : sharers_of(game.state)) {
        added.owner = hero;
        lies = add_to_floor(game, added, may_be_lost) || lies;
    }
    return lies;
}

std::vector<std::uint32_t> items_for(ReadContext context, const Actor& hero, Point cell) {
    std::vector<std::uint32_t> positions;
    for (const std::uint32_t position : positions_of_items(context.here(), cell))
        if (context.here().items[position].is_for(hero.id)) positions.push_back(position);
    return positions;
}

std::optional<std::uint32_t> decision_underfoot(ReadContext context, const Actor& hero) {
    std::optional<std::uint32_t> decision;
    for (const std::uint32_t position : items_for(context, hero, hero.at)) {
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
    const std::vector<FloorItem>& items = game.here().items;
    const auto is_rival = [&](const FloorItem& other) {
        return other.offer == lifted.offer && other.owner == lifted.owner;
    };
    for (auto rival = std::ranges::find_if(items, is_rival); rival != items.end();
         rival = std::ranges::find_if(items, is_rival)) {
        const Point cell = lift(game, static_cast<std::uint32_t>(rival - items.begin())).at;
        // Heroes are told, so they know it of cells out of sight too.
        for (Memory& memory : game.here().memories)
            if (memory.index.known[cell]) remember(game.here(), memory, cell);
        has_closed = true;
    }
    if (has_closed)
        game.tell(lifted.owner ? Witnesses::only(*lifted.owner) : Witnesses::all(), event::Noted{Notice::offer_closed});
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
