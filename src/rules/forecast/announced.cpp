#include "rules/forecast/announced.hpp"

#include "base/lists.hpp"

namespace ark::rules {
namespace {

bool troubles(const Content& content, const Forecast& forecast, ActorId hero) {
    const Overloaded is_unwelcome{[&](const impact::StatusGain& gain) { return content[gain.status].harmful; },
                                  [](const impact::ManaChange& change) { return change.amount < 0; },
                                  [](const impact::Move& /*move*/) { return true; },
                                  [](const auto& /*other*/) { return false; }};
    return find_by(forecast.exposures, &Exposure::who, hero) != nullptr ||
           std::ranges::any_of(forecast.impacts, [&](const Impact& one) {
               return one.who == hero && std::visit(is_unwelcome, one.what);
           });
}

}  // namespace

std::vector<Announcement> announcements(ReadContext context, Tick before) {
    std::vector<Announcement> found;
    const Place& place = context.here();
    const Tick now = context.state.now;
    for (const std::uint32_t position : place.index.busy) {
        const Actor& monster = place.actors[position];
        if (!monster.windup || monster.due >= before) continue;
        const Tick lands = std::max(now, monster.due);
        found.push_back({&monster, nullptr, lands, 1 + static_cast<int>((lands - now) / ticks_per_turn)});
    }
    for (const TurnTimers& due : place.schedule) {
        const int turns = std::max(1, due.turn - context.state.turn);
        const Tick lands = (context.state.turn + turns - 1) * ticks_per_turn;
        if (lands >= before) break;
        for (const Timer& timer : due.timers) {
            if (const auto* blow = std::get_if<timer::Blow>(&timer))
                found.push_back({nullptr, nullptr, lands, turns, blow});
            if (const auto* fuse = std::get_if<timer::Fuse>(&timer);
                fuse != nullptr && context.content[fuse->script].warns)
                found.push_back({nullptr, fuse, lands, turns});
        }
    }
    return found;
}

Forecast forecast_announced(ReadContext context, const Announcement& announced, const Actor& hero, Point cell,
                            ForecastCells cells) {
    const Stance stance{hero, cell, announced.turns};
    if (announced.blow != nullptr) return forecast_blow(context, *announced.blow, stance, cells);
    if (announced.fuse != nullptr) return forecast_fuse(context, *announced.fuse, stance, cells);
    return forecast_windup(context, *announced.monster, *announced.monster->windup, stance, cells);
}

std::optional<int> threat_on(const Content& content, const Announcement& announced, const Forecast& forecast,
                             ActorId hero, Point cell) {
    const int damage = forecast.most_damage(hero);
    if (damage > 0) return damage;
    const bool is_immune = contains(forecast.immune, hero) && !troubles(content, forecast, hero);
    return contains(announced.marked(), cell) && !is_immune ? std::optional{0} : std::nullopt;
}

}  // namespace ark::rules
