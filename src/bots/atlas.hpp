#pragma once

#include <map>

#include "rules/view/view.hpp"

// What a bot has learnt of the ways between the places of an adventure.
namespace ark::bots {

// What is searched or barred holds for one chapter only.
class Atlas {
public:
    // Call it before every action.
    void observe(const View& view);
    // The place is searched. The exit to take: an untried one, or else the one towards the nearest place that is not
    // searched or has one. None if nothing is left.
    std::optional<Point> way_on(const View& view, int chapter);
    void note_barred(Point exit, int chapter);

private:
    struct Passage {
        Point at;
        std::optional<PlaceId> to{};
        int barred_in = 0;
    };
    struct Site {
        std::vector<Passage> passages;
        Point entered_at;
        int searched_in = 0;
    };

    std::map<PlaceId, Site> sites_;
    PlaceId place_;
    Point at_;
};

}  // namespace ark::bots
