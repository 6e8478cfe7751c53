#pragma once

#include <span>

#include "rules/engine/aiming.hpp"
#include "rules/engine/game.hpp"

// Running a list of effects: choosing their cells, then doing each deed.
namespace ark::rules {

// A cell, with whoever was on it when the effects began: a shoved creature still takes the rest.
struct Target {
    Point cell;
    Actor* actor = nullptr;
    Point from;  // What a push is away from.
};

void run_effects(Game& game, const Effects& effects, const Source& source, std::span<const Target> targets);
void run_effects_at(Game& game, const Effects& effects, const Source& source, Point cell);

// Shows the power going off, and runs its effects on the area.
void unleash(Game& game, const Effects& effects, Shape shape, const Area& area, Source source,
             const std::variant<AbilityId, Spell, SeenItem>& what);
void start_cooldown(Game& game, Actor& actor, AbilityId ability);
void use_ability(Game& game, Actor& actor, AbilityId ability, const Area& area, bool announced);

// The cells that the effects' damage would reach from this area.
std::vector<Point> harmed_cells(Scene scene, const Effects& effects, const Area& area, std::optional<Point> self);

// Each does its part of a deed, and nothing for a deed that has no such part.
void do_to_creature(Game& game, const Deed& deed, const Source& source, Actor& target, Point from);
void do_to_cell(Game& game, const Effect& effect, const Source& source, Point cell);
void do_once(Game& game, const Deed& deed, const Source& source, Point cell);
bool happens_once(const Deed& deed);

void begin_dialogue(Game& game, Actor& hero, DialogueId node, std::optional<ActorId> with);
// In a talk, `self` is the speaker and the target is the hero.
void run_talk_effects(Game& game, Actor& hero, const Effects& effects, std::optional<ActorId> with);

}  // namespace ark::rules
