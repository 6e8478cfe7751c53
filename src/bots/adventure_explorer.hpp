#pragma once

#include <map>

#include "base/dice.hpp"
#include "rules/view/view.hpp"

// How a bot finds its way through a campaign of kept places.
namespace ark::bots {

// Gets a bot through an adventure, whose places are a graph with puzzles in it: on each visit it
// tries every spot and talks to everyone, and then leaves by the exit that it has used least.
class AdventureExplorer {
public:
    explicit AdventureExplorer(Dice dice) : dice_(dice) {}

    // Keeps track of arrivals and of who stands where; call it before every action.
    void observe(const View& view);
    std::optional<Action> answer(const View& view);
    // Once the place is explored. None if there is no way on.
    std::optional<Action> next(const View& view);

private:
    std::optional<Action> try_something(const View& view, Point cell);
    std::optional<Action> leave(const View& view);

    Dice dice_;
    PlaceId place_;
    std::vector<Point> noted_;  // On this visit.
    std::vector<Point> untried_;
    std::vector<Action> tried_;  // On the last of those.
    std::vector<Point> barred_;
    int answers_ = 0;
    std::map<std::pair<PlaceId, Point>, int> exits_used_;
};

}  // namespace ark::bots
