#pragma once

#include "rules/turn_context.hpp"

// What covers several creatures lands on all of them before anything comes of it, so that no side of the map goes
// first.
namespace ark::rules {

// While one lasts, the end of the run is held back, and a win outweighs a death.
class EndingHold {
public:
    explicit EndingHold(TurnContext& game) : game_(game) { ++game.ending_holds; }
    EndingHold(const EndingHold&) = delete;
    EndingHold& operator=(const EndingHold&) = delete;
    ~EndingHold();

private:
    TurnContext& game_;
};

// Otherwise the first ending counts.
void end_run(TurnContext& game, const Ending& ending);

// What comes of a hit: a death, a trigger, a spark on the ground. It waits for whatever is landing.
template <class Work>
void afterwards(TurnContext& game, Work&& work) {
    if (game.is_landing) game.aftermath.emplace_back(std::forward<Work>(work));
    else work();
}

// Lands all that `land` does, then plays what came of it. Within another landing, it is part of that one.
template <class Work>
void all_at_once(TurnContext& game, const Work& land) {
    if (game.is_landing) return land();
    const EndingHold hold{game};
    game.is_landing = true;
    land();
    game.is_landing = false;
    for (const std::function<void()>& work : std::exchange(game.aftermath, {})) work();
}

// Dice are rolled for creatures in this order, which is the same in a mirror.
inline std::array<int, 7> landing_rank(const Actor& actor, Point centre, Point maker) {
    const Point at = actor.at;
    return {distance_squared(at, centre),
            distance_squared(at, maker),
            actor.is_hero() ? 0 : 1,
            actor.stats().health,
            actor.health,
            at.y,
            at.x};
}

// Empty cells come last, in reading order.
template <class Targets, class ActorOf>
void sort_by_landing_rank(Targets& targets, Point centre, Point maker, const ActorOf& actor_of) {
    // Areas come in reading order, which this keeps, so the empty cells seldom need sorting.
    auto first_empty = targets.begin();
    for (auto one = targets.begin(); one != targets.end(); ++one)
        if (actor_of(*one) != nullptr) std::rotate(first_empty++, one, one + 1);
    std::ranges::sort(targets.begin(), first_empty, {}, [&](const auto& one) {
        return std::tuple{landing_rank(*actor_of(one), centre, maker), one.cell, one.from};
    });
    const auto reading_order = [](const auto& one) { return std::pair{one.cell, one.from}; };
    if (!std::ranges::is_sorted(first_empty, targets.end(), {}, reading_order))
        std::ranges::sort(first_empty, targets.end(), {}, reading_order);
}

}  // namespace ark::rules
