#pragma once

#include "autoplay/auto_action.hpp"
#include "base/dice.hpp"
#include "bots/adventure_explorer.hpp"

// How a bot explores a level and leaves it, and when it gives up a chase.
namespace ark::bots {

// What a bot does between fights: explore, find the boss, take the stairs.
class LevelExplorer {
public:
    explicit LevelExplorer(Dice dice) : dice_(dice) {}

    Action next(const View& view, std::span<const Event> events);
    // Its two halves. None when there is nothing left to see; `way` is the stairs to take, if it matters.
    std::optional<Action> explore(const View& view, std::span<const Event> events);
    Action leave(const View& view, std::optional<Point> way);
    // The bot did something else, so its way must be planned anew.
    void interrupt() { auto_action_.reset(); }

private:
    std::optional<Action> advance(const View& view, std::span<const Event> events);
    std::optional<Action> start(const View& view, const autoplay::AutoAction& auto_action);
    Action force_way(const View& view);

    Dice dice_;
    AdventureExplorer adventure_;
    std::optional<autoplay::AutoAction> auto_action_;
    std::optional<Point> lead_;
    PlaceId place_;
};

// Notices when a fight is going nowhere, so that a bot can walk away from it.
class Patience {
public:
    void observe(const View& view, std::span<const Event> events);
    // Whether a foe that is not adjacent is worth going after now.
    bool pursues(const View& view);

private:
    int fruitless_ = 0;
    Turn sulks_until_ = 0;
};

}  // namespace ark::bots
