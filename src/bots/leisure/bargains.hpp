#pragma once

#include "bots/builds/judge.hpp"

// What a lever, a shrine, a gamble or an answer is expected to bring. The tactician knows such things as a veteran
// does: what each may do and at what odds, but not how the dice will fall.
namespace ark::bots {

// If the hero set them off now, out of battle.
Appeal appeal_of(const View& view, const Judge& judge, const Effects& effects);
Appeal appeal_of(const View& view, const Judge& judge, const std::vector<Trigger>& triggers, TriggerEvent moment);
Appeal appeal_of(const View& view, const Judge& judge, DialogueId dialogue);

// The best answer in the talk at hand, or farewell.
Action best_answer(const View& view, const Judge& judge, const SeenDialogue& talk);

}  // namespace ark::bots
