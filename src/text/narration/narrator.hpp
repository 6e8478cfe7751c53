#pragma once

#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// Tells, turn by turn, what has changed around the hero, for play without a map.
namespace ark::text {

// Says what a sighted player reads off the map and the sidebar, and only what is new since the last
// call: health left, who and what came into sight and where, intents, threats to the hero's cell, and the risk.
// It follows the messages of `tell`, and repeats none of them.
class Narrator {
public:
    // `events` are all since the last call. A new run, place or load is noticed, and told afresh.
    // An onlooker hears whose health it is, and is not warned.
    Messages news(const Language& language, const View& view, std::span<const Event> events, bool looks_on = false);

private:
    struct Watched {
        ActorId id{};
        Point offset;  // From the hero.
        int health = 0;
        IntentKind intent = IntentKind::hold;
        std::vector<Stock> stocks{};
    };
    struct Told {
        std::uint32_t seed = 0;
        ActorId hero{};
        PlaceId place;
        Turn turn = 0;
        Point at;
        int health = 0;
        int mana = 0;
        int risk = 0;
        std::vector<Stock> stocks{};
        bool threatened = false;
        int threats = 0;
        std::vector<Watched> actors{};
        std::set<std::pair<Point, std::string>> things{};  // The items, exits and the like that have been told.
        std::vector<Point> beacons{};                      // Passing lights in sight.
        std::vector<std::string> dangers{};                // The kinds of hazard beside the hero.
    };

    void tell_body(const Language& language, const View& view, const Told& now, bool afresh, Messages& out) const;
    void tell_actors(const Language& language, const View& view, Told& now, Messages& out) const;
    void tell_departures(const Language& language, const View& view, const Told& now, Messages& out) const;
    void tell_ground(const Language& language, const View& view, std::span<const Event> events, Told& now,
                     Messages& out);
    void tell_threats(const Language& language, const View& view, Told& now, Messages& out) const;
    void tell_change_of_risk(const Language& language, const View& view, const Told& now, Messages& out) const;

    Told last_;
};

}  // namespace ark::text
