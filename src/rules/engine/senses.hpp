#pragma once

#include "rules/engine/game.hpp"

// Who sees what, and so who is told of it.
namespace ark::rules {

// Recomputes each hero's sight, and commits what is in it to memory.
void look_around(State& state);
void refresh_sight(Game& game);
// The cell has changed in a way that a hero nearby might see.
void disturb_sight(Game& game, Point cell);

// A dark cell that no fire, no hero's lamp and no light of its occupant reaches.
bool is_unlit(Scene scene, Point cell);
bool is_concealed(Scene scene, const Actor& lurker);

bool hero_sees(Scene scene, std::size_t seat, const Actor& other);
// Sight between a monster and a hero is the hero's own line of sight, so it is always mutual.
bool monster_sees(Scene scene, const Actor& monster, const Actor& other);

Witnesses witnesses_of(Scene scene, Point cell);
Who who(Scene scene, const Actor& actor);
SeenItem seen_item(Scene scene, const Item& item);
bool is_identified(Scene scene, ItemId kind);

// Tells those who see the creature; the fact's first field is the creature.
template <class F, class... Details>
void tell_of(const Game& game, const Actor& actor, Details&&... details) {
    const Who subject = who(game, actor);
    if (subject.seen_by.any()) game.tell(subject.seen_by, F{subject, std::forward<Details>(details)...});
}

// Tells only that hero; the fact's first field is the hero.
template <class F, class... Details>
void tell_hero(const Game& game, const Actor& hero, Details&&... details) {
    game.tell(Witnesses::only(hero.id), F{who(game, hero), std::forward<Details>(details)...});
}

}  // namespace ark::rules
