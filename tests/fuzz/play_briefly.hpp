#pragma once

#include "rules/rules.hpp"
#include "support/next_to_act.hpp"

namespace ark {

inline Setup lone_hero(const Content& content, CampaignId campaign) {
    return {campaign, 1, {{"Hero", content[campaign].classes.front()}}};
}

// Enough of a game to set off what stands beside and east of the start.
inline void play_briefly(const Content& content, State state) {
    const std::array<Action, 7> round{action::Inspect{}, action::Step{Direction::east}, action::Answer{1},
                                      action::Pickup{},  action::Use{Letter{3}},        action::Descend{},
                                      action::Wait{}};
    Events events;
    for (std::size_t i = 0; i < 8 * round.size(); ++i)
        if (const auto hero = test::next_to_act(state))
            rules::play(content, state, {*hero, round[i % round.size()]}, events);
}

}  // namespace ark
