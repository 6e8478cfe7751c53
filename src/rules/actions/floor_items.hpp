#pragma once

#include "rules/turn_context.hpp"

// Putting items on the floor, and taking them off it.
namespace ark::rules {

// A stack counts as one.
inline constexpr std::size_t most_floor_items = 10'000;

// `fresh` is what no hero has had: a monster's loot, or what an effect makes. `discarded` is dropped by a hero.
enum class Litter : std::uint8_t { fresh, owned, discarded };

// On the cell, or the nearest where it can be fetched. False if the level is full, which stops only fresh items, and no
// keys. In a party, each hero gets a copy of a fresh item, and one with an owner is there for that hero alone.
bool put_on_floor(TurnContext& game, const Item& item, Point near, Litter litter, const Actor* owner = nullptr);
// The positions in `items` of what lies on the cell for that hero, oldest first.
std::vector<std::uint32_t> items_for(ReadContext context, const Actor& hero, Point cell);
// Something to be taken only on purpose: an offer or a relic.
inline bool is_decision(const Content& content, const FloorItem& lying) {
    return lying.offer > 0 || content[lying.item.kind].category == Category::relic;
}
// The decision that `pickup` would take here. None while other things lie here that the hero could take and has not
// dropped, so that picking those up never takes it by accident.
std::optional<std::uint32_t> decision_underfoot(ReadContext context, const Actor& hero);
// The rest of its offer vanishes.
FloorItem take_from_floor(TurnContext& game, std::uint32_t position);

// The firm cell nearest to that one which a hero can walk to.
Point nearest_on_foot(const TurnContext& game, Point cell);

}  // namespace ark::rules
