#pragma once

#include "autoplay/auto_action.hpp"

// The `fight` command, pressed again and again.
namespace ark::autoplay {

// Keeps after the foe that it last stepped towards, also where the way there hides that foe. Without this, `fight`
// would lose sight of it, and `explore` would step back and stop for it, without end.
class Pursuit {
public:
    // One attack on a foe, or one step towards it.
    Next next(const View& view) const { return choose(view).next; }
    // The same, for when it is going to be done.
    Next take(const View& view);

private:
    struct Quarry {
        ActorId id{};
        Point at;
        PlaceId place;
        Turn turn = 0;  // When the hero last stepped towards it,
        Point from;     // and from where.
    };
    struct Choice {
        Next next;
        std::optional<Quarry> quarry{};
    };

    Choice choose(const View& view) const;
    std::optional<Choice> follow(const View& view, const std::vector<SeenActor>& foes) const;
    static Choice going_for(const View& view, const Action& action, ActorId foe, Point at);

    std::optional<Quarry> quarry_;
};

}  // namespace ark::autoplay
