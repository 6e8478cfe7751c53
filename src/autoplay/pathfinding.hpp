#pragma once

#include "rules/view/view.hpp"

// Finding a way through what the hero knows.
namespace ark::autoplay {

// The shortest way to the nearest goal, last cell first and without the hero's own. It crosses no hazard but those
// that can never touch the hero. Where it can, it goes round the creatures that the hero knows of, the reach of
// rooted foes, and haunted water. Empty if there is none, or the hero is on a goal.
std::vector<Point> path_to(const View& view, const BitGrid& goals);
// These two also rely on flight or the like, if it lasts until the goal. Exploring does not: it must get back.
std::vector<Point> path_in_time(const View& view, const BitGrid& goals);
std::vector<Point> path_to(const View& view, Point goal);
// The first step of a way to a known cell, such as a light, that crosses a few cells still unseen.
std::vector<Point> step_into_dark(const View& view, Point goal);

// Out of the gas or fire that the hero stands in, through as little more of it as can be.
std::vector<Point> way_out(const View& view);

// The pools in which the hero has seen a foe that lives there.
BitGrid haunted_water(const View& view);
// The hero could stay there for good.
bool is_harmless(const View& view, Point cell);

// Whether only fire, gas or the like, which will pass, keeps the hero from the goals.
bool will_clear(const View& view, const BitGrid& goals);

// Walkable cells beside something never seen.
BitGrid frontier(const View& view);
bool borders_unknown(const View& view, Point cell);

// The step to a neighbouring cell.
action::Step step_to(const View& view, Point cell);

// What in the pack can harm the foe, if the weapon in hand cannot.
std::optional<Letter> weapon_against(const View& view, ActorId foe);
// A blow at the foe, or the first step of a short way to it.
std::optional<Action> close_in(const View& view, const SeenActor& foe);
std::optional<Action> step_closer(const View& view, Point foe);
// It is coming for the hero, or attacking.
bool is_pressing(const View& view, const SeenActor& foe);

}  // namespace ark::autoplay
