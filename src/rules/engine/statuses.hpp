#pragma once

#include "rules/engine/game.hpp"

namespace ark::rules {

// After anything that a creature bears has changed.
void refresh_totals(Game& game, Actor& actor);

void afflict(Game& game, Actor& actor, StatusId status, int turns, Actor* by = nullptr);
void end_statuses_by(Game& game, Actor& actor, ElementId element);
void end_status(Game& game, Actor& actor, StatusId status);

template <class Test>
void end_statuses_if(Game& game, Actor& actor, Test&& test) {
    for (std::size_t i = actor.statuses.size(); i-- > 0;)
        if (const StatusId status = actor.statuses[i].status; test(status, game.content[status]))
            end_status(game, actor, status);
}

// One world turn of its statuses and regeneration.
void tick_statuses(Game& game, Actor& actor);
void recover(Game& game, Actor& hero, int times);

}  // namespace ark::rules
