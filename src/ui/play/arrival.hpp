#pragma once

#include <optional>

#include "rules/view/view.hpp"
#include "text/commands/request.hpp"

// What a walk is for: opening a far door, talking to someone across the room, taking the stairs.
namespace ark::ui {

class Arrival {
public:
    // The request must have a `then`.
    Arrival(const View& view, const text::request::Travel& travel);

    // Keeps to a creature that moves. Gives the goal if that has changed.
    std::optional<Point> follow(const View& view);
    bool is_done_beside() const { return is_done_beside_; }
    // Whether it is done from beside the goal, and the hero is there.
    bool is_in_reach(const View& view) const;
    // None if the door has been opened meanwhile.
    std::optional<Action> action(const View& view) const;

private:
    text::request::Travel travel_;
    std::optional<ActorId> creature_;
    bool is_done_beside_;
};

}  // namespace ark::ui
