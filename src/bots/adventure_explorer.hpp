#pragma once

#include <map>

#include "bots/atlas.hpp"

// How a bot finds its way through a campaign of kept places.
namespace ark::bots {

// Gets a bot through an adventure, whose places are a graph with puzzles in it. It tries every spot, person, item and
// answer once, and all of them again whenever its journal or its tools have changed: each such stretch is a chapter.
// When a whole chapter has brought nothing, it fights whoever bars the way.
class AdventureExplorer {
public:
    // Keeps track of arrivals, of progress and of who stands where; call it before every action.
    void observe(const View& view);
    std::optional<Action> answer(const View& view);
    // Once the place is explored. None if there is no way on.
    std::optional<Action> next(const View& view);

private:
    // A spot or a person.
    struct Lead {
        Point at;
        ActorId person{};
        int followed_in = 0;  // A chapter.
    };

    void begin_chapter();
    std::optional<Action> try_something(const View& view, Point cell);
    std::optional<Action> leave(const View& view);

    Atlas atlas_;
    int chapter_ = 1;
    bool is_stumped_ = false;
    std::vector<std::string> milestones_;  // Every stage of the journal, and every tool, that it has had.
    std::map<PlaceId, std::vector<Lead>> leads_;
    std::vector<Action> tried_;  // On the lead at hand.
    std::map<std::pair<std::string, std::string>, int> answers_given_;
    int answers_in_talk_ = 0;
};

}  // namespace ark::bots
