#pragma once

#include <span>
#include <variant>

#include "rules/event.hpp"
#include "rules/view/view.hpp"

// Chores done for the player, as ordinary actions chosen from what the hero knows.
namespace ark::autoplay {

// `explored`: nothing is left to see, and the hero is on the stairs or knows no way to them.
// `done`: a count ran out. `limit`: the auto action took its most steps. `ailing`: bleeding or the like is
// about to kill. `wall`, `junction`: why a run along a corridor ended. `door_remains`: explored, but for a
// door whose key the hero has. `exposed`: the hero's own cell is no place to stay. `moved`: by no step of
// the hero's own. `confused`: a stumble could lead into harm. `harmful`: so could the action that was to be repeated.
ARK_ENUM(Stop, arrived, explored, door_remains, rested, done, foe_in_sight, hurt, ailing, threatened, exposed,
         found_item, found_gear, found_wares, found_someone, found_stairs, afflicted, moved, spoken_to, new_place,
         something_happened, time_short, no_path, no_stairs_known, no_foe, out_of_reach, wall, junction, limit,
         in_battle, no_recovery, confused, harmful, haunted_water, found_offer, found_fixture, asked)

using Next = std::variant<Action, Stop>;

// Ask for the next action, play it, and ask again with its events, until it says why it stops.
class AutoAction {
public:
    static constexpr int most_steps = 1000;

    struct Explore {
        bool picks_up;
    };
    struct Rest {};
    struct Travel {
        std::optional<Point> goal;  // Or the nearest stairs.
        bool beside = false;        // It is enough to stand next to it.
    };
    struct RunToward {
        Direction direction;
        int openings = 0;  // Ways onward from the last cell.
    };
    struct Repeat {
        Action action;
        int times;
    };
    using Task = std::variant<Explore, Rest, Travel, RunToward, Repeat>;

    static AutoAction begin(const View& view, const Task& task);
    // Sees the level and fetches what is worth taking, then walks to the stairs.
    static AutoAction explore(const View& view, bool picks_up = true);
    static AutoAction rest(const View& view);
    // To the cell, or beside it if it cannot be stood on.
    static AutoAction travel(const View& view, Point goal);
    static AutoAction travel_to_stairs(const View& view);
    static AutoAction run(const View& view, Direction direction);
    static AutoAction repeat(const View& view, Action action, int times);

    Next next(const View& view, std::span<const Event> last_events);
    int steps() const { return steps_; }
    const Task& task() const { return task_; }

private:
    AutoAction(const View& view, Task task);

    std::optional<Stop> alarm(const View& view, std::span<const Event> last_events);
    std::optional<Stop> discovery(const View& view) const;
    std::optional<Next> follow_path(const View& view);
    Next walk(const View& view, std::vector<Point> way);
    Next step(const View& view, const Explore& task);
    Next step(const View& view, const Rest& task) const;
    Next step(const View& view, const Travel& task);
    Next step(const View& view, RunToward& task) const;
    Next step(const View& view, const Repeat& task) const;

    Task task_;
    int steps_ = 0;
    std::vector<ActorId> noticed_;      // Foes that were in sight at the start, or have stopped it before.
    BitGrid known_before_;              // When exploring began.
    std::vector<Point> rooted_before_;  // Where it knew of those who never move by then.
    std::vector<Point> path_;           // What is left of the way, last cell first.
    bool is_homing_ = false;            // Exploring is over, and the way leads to the stairs.
    Point queued_at_;
    int turns_queued_ = 0;  // There, behind friends.
    int exits_known_ = 0;
    bool knew_wares_ = false;
    int offers_known_ = 0;
    std::vector<Point> fixtures_known_;
    int people_known_ = 0;
};

// One attack on the nearest foe, or one step towards it. A Pursuit also remembers which foe.
Next fight(const View& view);

// Whether auto-pickup should follow a step: something here is nobody's, fits, and was not dropped by a hero.
bool wants_pickup(const View& view);

// The cells that travel would walk through, for showing the way. Empty if there is none.
std::vector<Point> route(const View& view, Point goal);

}  // namespace ark::autoplay
