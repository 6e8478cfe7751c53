#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// The pack and the purse.
namespace ark::rules {

template <class AnyHero>
auto* held_at(AnyHero& hero, Letter letter) {
    return find_by(hero.pack, &PackItem::letter, letter);
}
const PackItem* held_of_kind(const Hero& hero, ItemId kind);

bool stacks_with(const Content& content, const Item& a, const Item& b);
Item new_item(const Content& content, ItemId kind, int count);
int full_charges(const Content& content, const Item& item);
// What would keep the item out of the pack.
std::optional<Refusal> obstacle_to_taking(ReadContext context, const Hero& hero, const Item& item);
bool has_room_for(ReadContext context, const Hero& hero, const Item& item);
inline bool is_consumable(const ItemDef& def) {
    return def.use &&
           (def.category == Category::potion || def.category == Category::scroll || def.category == Category::wand);
}
// `teller` hears of a script's failure.
int price_for(ReadContext context, const Actor& buyer, const FloorItem& ware, TurnContext* teller = nullptr);
// A rune whose every lesson the hero has had.
bool teaches_nothing(ReadContext context, const Hero& hero, ItemId kind);
// What must come off before that goes on, if anything.
const PackItem* displaced_by(ReadContext context, const Hero& hero, const PackItem& held);

// These two say nothing and set nothing off. There must be room.
Letter add_to_pack(TurnContext& game, Actor& hero, const Item& item);
Item take_from_pack(TurnContext& game, Actor& hero, Letter letter, int count);

void receive(TurnContext& game, Actor& hero, const Item& item, ItemAction handling, int price);
void put_on(TurnContext& game, Actor& hero, Letter letter);
void identify(TurnContext& game, ItemId kind);

void earn(State& state, int gold);

template <class Key>
void count_one(std::vector<Counted<Key>>& counts, Key kind) {
    if (auto* entry = find_by(counts, &Counted<Key>::kind, kind)) ++entry->count;
    else counts.push_back({kind, 1});
}

}  // namespace ark::rules
