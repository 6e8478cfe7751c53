#pragma once

#include "rules/turn_context.hpp"

// Gaining, suffering and losing statuses, and natural recovery.
namespace ark::rules {

// After anything that a creature bears has changed.
void refresh_totals(TurnContext& game, Actor& actor);
// The same, after only its statuses or resources have.
void refresh_passing_totals(TurnContext& game, Actor& actor);

void afflict(TurnContext& game, Actor& actor, StatusId status, int turns, Actor* by = nullptr);
void end_statuses_by(TurnContext& game, Actor& actor, ElementId element);
void end_status(TurnContext& game, Actor& actor, StatusId status);

template <class Test>
void end_statuses_if(TurnContext& game, Actor& actor, Test&& test) {
    for (std::size_t i = actor.statuses.size(); i-- > 0;)
        if (const StatusId status = actor.statuses[i].status; test(status, game.content[status]))
            end_status(game, actor, status);
}

// One world turn of its statuses and regeneration.
void tick_statuses(TurnContext& game, Actor& actor);
void recover(TurnContext& game, Actor& hero, int times);

}  // namespace ark::rules
