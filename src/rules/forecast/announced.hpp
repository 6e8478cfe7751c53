#pragma once

#include <limits>
#include <span>

#include "rules/forecast/forecasts.hpp"

// The blows and fuses that have been announced, and what each means for a hero on a given cell.
namespace ark::rules {

// A monster's wind-up, a fuse that warns, or else a script's blow.
struct Announcement {
    const Actor* monster = nullptr;
    const timer::Fuse* fuse = nullptr;
    Tick lands = 0;
    int turns = 1;
    const timer::Blow* blow = nullptr;

    std::span<const Point> marked() const {
        if (blow != nullptr) return {&blow->at, 1};
        return monster != nullptr ? std::span<const Point>{monster->windup->cells} : std::span{&fuse->at, 1};
    }
};

// Those that land before that tick.
std::vector<Announcement> announcements(ReadContext context, Tick before = std::numeric_limits<Tick>::max());

Forecast forecast_announced(ReadContext context, const Announcement& announced, const Actor& hero, Point cell,
                            ForecastCells cells = ForecastCells::unlisted);

// The most that the hero would lose on the cell, given its forecast. None if there is nothing to warn of: it does no
// damage there, and the cell is not marked or the hero is immune.
std::optional<int> threat_on(const Content& content, const Announcement& announced, const Forecast& forecast,
                             ActorId hero, Point cell);

}  // namespace ark::rules
