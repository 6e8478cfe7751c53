#pragma once

#include "base/dice.hpp"
#include "bots/errand.hpp"
#include "bots/tourist.hpp"

namespace ark::bots {

// What a bot does between fights: explore, find the boss, take the stairs.
class Wayfarer {
public:
    explicit Wayfarer(Dice dice) : dice_(dice), tourist_(dice) {}

    Action next(const View& view, std::span<const Event> events);
    // The bot did something else, so its way must be planned anew.
    void interrupt() { errand_.reset(); }

private:
    std::optional<Action> advance(const View& view, std::span<const Event> events);
    std::optional<Action> start(const View& view, const Errand& errand);
    Action force_way(const View& view);

    Dice dice_;
    Tourist tourist_;
    std::optional<Errand> errand_;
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
