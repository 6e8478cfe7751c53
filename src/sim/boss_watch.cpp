#include "sim/boss_watch.hpp"

#include "world/state.hpp"

namespace ark::sim {

void BossWatch::observe(const run::Run& run) {
    for (const Actor& actor : run.state().here.actors) {
        if (!actor.kind || !actor.has(Trait::boss) || find_by(phases_, &Phase::kind, *actor.kind) != nullptr) continue;
        const Phase* earlier = find_by(phases_, &Phase::boss, actor.id);
        phases_.push_back({actor.id, *actor.kind, earlier != nullptr ? earlier->first : *actor.kind});
    }
}

MonsterId BossWatch::first_phase_of(MonsterId kind) const {
    const Phase* phase = find_by(phases_, &Phase::kind, kind);
    return phase != nullptr ? phase->first : kind;
}

std::vector<MonsterId> BossWatch::met(const run::Run& run) const {
    std::vector<MonsterId> bosses;
    for (const MonsterId kind : run.view().monsters_met())
        if (const Phase* phase = find_by(phases_, &Phase::kind, kind)) add_once(bosses, phase->first);
    return bosses;
}

std::vector<MonsterId> BossWatch::standing(const run::Run& run) const {
    std::vector<MonsterId> bosses = met(run);
    std::erase_if(bosses, [&](MonsterId boss) {
        return std::ranges::none_of(run.state().here.actors, [&](const Actor& actor) {
            return actor.kind && actor.is_alive() && first_phase_of(*actor.kind) == boss;
        });
    });
    return bosses;
}

}  // namespace ark::sim
