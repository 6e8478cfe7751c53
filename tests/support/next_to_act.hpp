#pragma once

#include "rules/party/pace.hpp"

namespace ark::test {

// Of the heroes who may act, the one who is due soonest; none once the run has ended.
inline std::optional<ActorId> next_to_act(const State& state) {
    const Actor* next = nullptr;
    for (std::size_t seat = 0; seat < state.heroes.size() && !state.ending; ++seat)
        if (const Actor& hero = state.here.actors[seat];
            rules::may_act(state, hero) && (next == nullptr || hero.due < next->due))
            next = &hero;
    return next != nullptr ? std::optional{next->id} : std::nullopt;
}

}  // namespace ark::test
