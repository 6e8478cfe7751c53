#include "ui/play/fight_warning.hpp"

#include "base/lists.hpp"
#include "text/narration/surroundings.hpp"
#include "text/narration/warnings.hpp"
#include "ui/low_health.hpp"

namespace ark::ui {
namespace {

// What `fight` would come to.
struct FightForecast {
    Point stand;  // Where it leaves the hero.
    std::optional<SeenActor> foe;
    Odds odds{};
    bool with_tool = false;

    bool surely_kills(std::optional<ActorId> one) const {
        return foe && foe->id == one && odds.percent == 100 && odds.most_hits == 1;
    }
};

FightForecast forecast_of(const View& view, const Action& action) {
    const auto* step = std::get_if<action::Step>(&action);
    const auto* blow = std::get_if<action::Attack>(&action);
    Point aimed = step != nullptr ? view.at() + step->direction : view.at();
    if (blow != nullptr) aimed = blow->target;
    const std::optional<SeenActor> other = view.actor_at(aimed);
    if (!other || !other->is_foe()) return {aimed, {}};
    return {view.at(), other, view.duel(other->id).mine, blow != nullptr && blow->with};
}

}  // namespace

std::optional<std::string> deadly_fight(const text::Language& language, const View& view, const Action& blow) {
    if (view.warning(blow)) return std::nullopt;
    return text::warn_of_death(language, view, std::max(view.risk(), view.risk(blow)));
}

std::optional<std::string> fight_warning(const text::Language& language, const View& view, const Action& blow,
                                         bool warns_of_low_health) {
    if (view.warning(blow)) return std::nullopt;
    if (auto death = deadly_fight(language, view, blow)) return death;
    const FightForecast forecast = forecast_of(view, blow);
    if (std::ranges::any_of(view.threats(), [&](const Threat& threat) {
            return threat.at == forecast.stand && !forecast.surely_kills(threat.from);
        }))
        return language.say("screen.fight.in_the_way");
    if (const auto hazard = forecast.stand == view.at() ? text::harm_underfoot(language, view) : std::nullopt)
        return language.say("screen.fight.standing_in", {{"hazard", *hazard}});
    if (forecast.odds.blocked) return language.say("screen.fight.blocked");
    if (forecast.foe && forecast.odds.most == 0 && !forecast.with_tool) return language.say("screen.fight.futile");
    if (warns_of_low_health && has_low_health(view.hero().body) &&
        !(forecast.foe && forecast.surely_kills(forecast.foe->id)))
        return language.say("screen.fight.low_health");
    return std::nullopt;
}

}  // namespace ark::ui
