#pragma once

#include "run/opening.hpp"
#include "run/playback.hpp"

// Plays a run's commands again on edited content, beside the game that they gave before, for as long as they mean
// the same.
namespace ark::run {

// After one of the last three, the commands that follow would lead somewhere else.
ARK_ENUM(PartingCause, unknown_key, refused, unreadable, other_place, other_step, ended)

struct Parting {
    PartingCause cause = PartingCause::refused;
    int command = 0;  // From 1.
    std::string line{};
    std::optional<Action> action{};  // Of a refusal.
    Refusal refusal{};
};

ARK_ENUM(Aspect, health, gold, pack, flags)

// The first sign that the edit has changed the game, though the commands still fit.
struct Difference {
    Aspect aspect = Aspect::health;
    int command = 0;  // 0 at the start.
    std::string line{};
};

struct Rerun {
    Run run;  // It is practice.
    std::optional<Parting> parting{};
    std::optional<Difference> difference{};
};

// The first `commands` of the old run, after an opening in terms of the new content. `find_content` is for the old.
Rerun rerun(const Run& old, const FindContent& find_content, int commands, const Content& content,
            const Opening& opening);

// A practice run that goes on in the new content from where the old one stands, with nothing played again.
Result<Run> carried_to(const Run& old, const Content& content);

}  // namespace ark::run
