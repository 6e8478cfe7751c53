#pragma once

#include "run/run.hpp"

// Follows the bosses of a run through their phases.
namespace ark::sim {

// A boss is one foe, named by its first phase, whatever changes its shape.
class BossWatch {
public:
    // Call it before every command, and after the last.
    void observe(const run::Run& run);

    MonsterId first_phase_of(MonsterId kind) const;
    // In the order met.
    std::vector<MonsterId> met(const run::Run& run) const;
    // Those of them that are alive in the hero's place.
    std::vector<MonsterId> standing(const run::Run& run) const;

private:
    struct Phase {
        ActorId boss{};
        MonsterId kind;
        MonsterId first;
    };

    std::vector<Phase> phases_;
};

}  // namespace ark::sim
