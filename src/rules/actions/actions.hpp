#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// A hero's actions: judged, then done.
namespace ark::rules {

Verdict check_action(ReadContext context, const Actor& hero, const Action& action);
// The action must have been accepted.
void perform(TurnContext& game, Actor& hero, const Action& action);

// What a step in a direction turns out to be.
enum class Bump : std::uint8_t { walk, lunge, attack, talk, swap, unlock, operate };
std::variant<Bump, Refusal> bump_of(ReadContext context, const Actor& hero, Direction direction);

// Null for an action that is not a power, or is one that the hero does not know.
const Effects* effects_of(ReadContext context, const Actor& hero, const Action& action);
// As the hero knows it; none for an action with no aim.
std::optional<Aim> aim_of(ReadContext context, const Actor& hero, const Action& action);
std::optional<Point> target_of(const Action& action);
// Then the hero's own cell is no target.
constexpr bool needs_direction(Shape shape) {
    return shape != Shape::cell && shape != Shape::burst && shape != Shape::cross;
}
// Null if the hero sees nobody else there.
const Actor* other_seen_at(ReadContext context, const Actor& hero, Point cell);
// The weapon in hand, or the item named in its place.
Weapon weapon_for(ReadContext context, const Actor& hero, std::optional<Letter> with);
std::optional<ItemId> item_swung(ReadContext context, const Actor& hero, std::optional<Letter> with);

// The door beside the hero, or the one named, that this item unlocks.
std::optional<Point> lock_for(ReadContext context, const Actor& hero, ItemId key, std::optional<Point> target);
bool would_talk(ReadContext context, const Actor& hero, const Actor& other);
std::vector<const Answer*> answers_on_offer(ReadContext context, const Actor& hero);

}  // namespace ark::rules
