#pragma once

#include "rules/view/view.hpp"

// What takes a boss's guard away, read from the definitions as a player reads it from the descriptions.
// A guard is a resource whose points shield or mend the one who holds them.
namespace ark::bots {

// A cell that the boss's own ability should be drawn over.
struct Bait {
    AbilityId ability;
    Point at;
};

struct Switch {
    Point at;
    bool is_delayed = false;  // It marks cells, on which the boss must be when the time is up.
};

// As far as the hero knows of them, and only those that would work at present.
struct WeakPoints {
    std::vector<Bait> baits;
    std::vector<Switch> switches;
    std::vector<Point> snares;  // For the boss to step on.
    std::vector<Point> seats;   // For the hero to stand on.
    std::vector<Point> props;   // Creatures to destroy.
    bool dreads_marks = false;  // A delayed switch is known, thrown or not.
};

WeakPoints weak_points_of(const View& view, const SeenActor& boss, std::span<const SeenActor> others);

// Its death takes some boss's guard away.
bool is_prop(const Content& content, MonsterId kind);

}  // namespace ark::bots
