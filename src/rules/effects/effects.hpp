#pragma once

#include <span>

#include "rules/effects/aiming.hpp"
#include "rules/turn_context.hpp"

// Running a list of effects: choosing their cells, then doing each effect.
namespace ark::rules {

// A cell, with whoever was on it when the effects began: a shoved creature still takes the rest.
struct Target {
    Point cell;
    Actor* actor = nullptr;
    Point from;  // What a push is away from.
};

void run_effects(TurnContext& game, const Effects& effects, const EffectSource& source,
                 std::span<const Target> targets);
void run_effects_at(TurnContext& game, const Effects& effects, const EffectSource& source, Point cell);

// Shows the power going off, and runs its effects on the area.
void use_power(TurnContext& game, const Effects& effects, Shape shape, const Area& area, EffectSource source,
               const std::variant<AbilityId, Spell, SeenItem>& what);
// Its cooldown and its resource. A hero also owes the mana.
void pay_for_ability(TurnContext& game, Actor& actor, AbilityId ability);
void use_ability(TurnContext& game, Actor& actor, AbilityId ability, const Area& area, bool announced);

// With no ending of its own, the campaign's.
void win_run(TurnContext& game, const std::optional<TextKey>& ending);

void begin_dialogue(TurnContext& game, Actor& hero, DialogueId node, std::optional<ActorId> with);
// In a talk, `self` is the speaker and the target is the hero.
void run_talk_effects(TurnContext& game, Actor& hero, const Effects& effects, std::optional<ActorId> with);

}  // namespace ark::rules
