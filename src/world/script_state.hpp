#pragma once

#include "script/vm/snapshot.hpp"
#include "world/prompt.hpp"
#include "world/values.hpp"

// All that a run keeps of its scripts.
namespace ark {

// One `.ark` file, once it has run.
struct ProgramState {
    std::string file;
    script::Snapshot memory;
    // A hash of each global as it began. After an edit, those that still have it take their new first values.
    std::vector<std::uint64_t> first_values;
    std::optional<Turn> failed_at;  // A hook that fails turn after turn is told of once.
    ARK_FIELDS(ProgramState, file, memory, first_values, failed_at);
};

// Whom and what a call is about. An id of 0 is nobody.
struct CallParties {
    ActorId hero{};
    ActorId me{};
    ActorId other{};
    Point cell;
    bool is_for_all = false;  // No one hero set it off.
    ARK_FIELDS(CallParties, hero, me, other, cell, is_for_all);
};

struct WaitingCall {
    std::string file;
    std::string function;  // The one that the game called.
    std::uint32_t task = 0;
    CallParties parties;
    ActorId asked{};            // The hero concerned by now.
    std::optional<Turn> wakes;  // While it sleeps, only the canvas of the prompt means anything.
    Prompt prompt;
    ARK_FIELDS(WaitingCall, file, function, task, parties, asked, wakes, prompt);
};

struct ScriptState {
    std::vector<ProgramState> programs;  // In the order first run.
    std::vector<WaitingCall> waiting;    // The oldest first.
    ARK_FIELDS(ScriptState, programs, waiting);
};

}  // namespace ark
