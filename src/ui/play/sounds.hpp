#pragma once

#include <span>
#include <vector>

#include "rules/event.hpp"

// The cues that a front end with a speaker may play.
namespace ark::ui {

// `hit` and `miss` are blows at others, and `hurt` is harm to the hero. `warning` is an announced blow.
ARK_ENUM(Sound, hit, miss, hurt, kill, spell, heal, pick_up, gold, learn, door, stairs, battle, warning, win, death)

// Adds the cues for what that hero has witnessed, each once.
void add_sounds(std::span<const Event> events, ActorId hero, std::vector<Sound>& sounds);

}  // namespace ark::ui
