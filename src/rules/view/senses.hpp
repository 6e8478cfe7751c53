#pragma once

#include "rules/turn_context.hpp"

// Who sees what, and so who is told of it.
namespace ark::rules {

// Recomputes each hero's sight, and commits what is in it to memory.
void look_around(State& state);
void refresh_sight(TurnContext& game);
// The cell has changed in a way that a hero nearby might see.
void disturb_sight(TurnContext& game, Point cell);

// A dark cell that no fire, no hero's lamp and no light of its occupant reaches.
bool is_unlit(ReadContext context, Point cell);
bool is_concealed(ReadContext context, const Actor& lurker);

bool hero_sees(ReadContext context, std::size_t seat, const Actor& other);
// Sight between a monster and a hero is the hero's own line of sight, so it is always mutual.
bool monster_sees(ReadContext context, const Actor& monster, const Actor& other);

Witnesses witnesses_of(ReadContext context, Point cell);
Who who(ReadContext context, const Actor& actor);
// For telling who feeds on a victim's loss: nobody, unless it is another creature.
inline std::optional<Who> drainer(ReadContext context, const Actor* actor, const Actor& victim) {
    return actor != nullptr && actor != &victim ? std::optional{who(context, *actor)} : std::nullopt;
}
SeenItem seen_item(ReadContext context, const Item& item);
bool is_identified(ReadContext context, ItemId kind);

// Tells those who see the creature; the fact's first field is the creature.
template <class F, class... Details>
void tell_of(const TurnContext& game, const Actor& actor, Details&&... details) {
    const Who subject = who(game, actor);
    if (subject.seen_by.any()) game.tell(subject.seen_by, F{subject, std::forward<Details>(details)...});
}

// Tells only that hero; the fact's first field is the hero.
template <class F, class... Details>
void tell_hero(const TurnContext& game, const Actor& hero, Details&&... details) {
    game.tell(Witnesses::only(hero.id), F{who(game, hero), std::forward<Details>(details)...});
}

}  // namespace ark::rules
