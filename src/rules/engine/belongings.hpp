#pragma once

#include "rules/engine/game.hpp"

// Items on the floor and in the pack, gold, and talents.
namespace ark::rules {

template <class AnyHero>
auto* held_at(AnyHero& hero, Letter letter) {
    return find_by(hero.pack, &PackItem::letter, letter);
}
const PackItem* held_of_kind(const Hero& hero, ItemId kind);

Item new_item(const Content& content, ItemId kind, int count);
int full_charges(const Content& content, const Item& item);
bool has_room_for(Scene scene, const Hero& hero, const Item& item);
// A rune whose every lesson the hero has had.
bool teaches_nothing(Scene scene, const Hero& hero, ItemId kind);
// What must come off before that goes on, if anything.
const PackItem* displaced_by(Scene scene, const Hero& hero, const PackItem& held);

// These two say nothing and set nothing off. There must be room.
Letter stow(Game& game, Actor& hero, const Item& item);
Item take_from_pack(Game& game, Actor& hero, Letter letter, int count);

void receive(Game& game, Actor& hero, const Item& item, Handling handling, int price);
void put_on(Game& game, Actor& hero, Letter letter);
void identify(Game& game, ItemId kind);

// On the cell, or the nearest where it can be fetched.
void lay_down(Game& game, const Item& item, Point near, bool discarded = false);
FloorItem lift(Game& game, std::size_t position);

void steal(Game& game, Actor& thief, Actor& hero, int gold);
void earn(Hero& hero, int gold);
void gain_talent(Game& game, Actor& hero, TalentId talent);

template <class Key>
void count_one(std::vector<Counted<Key>>& counts, Key kind) {
    if (auto* entry = find_by(counts, &Counted<Key>::kind, kind)) ++entry->count;
    else counts.push_back({kind, 1});
}

}  // namespace ark::rules
