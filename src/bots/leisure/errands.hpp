#pragma once

#include "bots/builds/judge.hpp"
#include "rules/event.hpp"

// The tactician's walks between fights: to an offer, a ware, a lock, a lever or a person.
namespace ark::bots {

enum class Chore : std::uint8_t { take, buy, unlock, operate, talk };

struct Errand {
    Chore chore = Chore::take;
    Point at;
    Appeal appeal = 0;
};

class Errands {
public:
    enum class Scope : std::uint8_t { all, offers };

    // Call it before every action.
    void observe(const View& view, std::span<const Event> events);
    // The next action of the most rewarding errand. Lesser wares wait until the place is explored.
    std::optional<Action> next(const View& view, const Judge& judge, bool is_explored, Scope scope = Scope::all);
    Action answer(const View& view, const Judge& judge, const SeenDialogue& talk);

private:
    std::optional<Errand> plan(const View& view, const Judge& judge, Scope scope) const;
    std::optional<Action> pursue(const View& view, const Judge& judge, const Errand& errand);

    PlaceId place_;
    std::optional<Errand> errand_;
    Turn plan_again_at_ = 0;
    bool is_explored_ = false;
    int answers_ = 0;              // In this place.
    std::map<Point, int> effort_;  // Spent on each cell's errands, so that none goes on for ever.
};

}  // namespace ark::bots
