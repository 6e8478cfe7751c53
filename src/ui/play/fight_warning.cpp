#include "ui/play/fight_warning.hpp"

#include "autoplay/auto_action.hpp"
#include "base/lists.hpp"
#include "text/narration/surroundings.hpp"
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

// The most that the foes in sight could deal with unannounced blows before the hero's next turn.
int worst_answer(const View& view, const FightForecast& forecast) {
    constexpr int longest_round = 24;
    const std::vector<ActorId> order = view.turn_order(longest_round);
    const auto round_end = std::find(order.begin() + 1, order.end(), view.hero_id());
    int damage = 0;
    for (const SeenActor& foe : view.actors()) {
        if (!foe.is_foe() || foe.mood != Mood::chase || forecast.surely_kills(foe.id)) continue;
        const Odds odds = view.duel(foe.id).theirs;
        const int approach = std::max(0, distance(foe.at, forecast.stand) - 1 - foe.stats.reach);
        const int blows = static_cast<int>(std::count(order.begin(), round_end, foe.id)) - approach;
        if (!odds.announced && view.intent(foe.id).kind != IntentKind::helpless)
            damage += std::max(0, blows) * odds.most;
    }
    return damage;
}

}  // namespace

std::optional<std::string> fight_warning(const text::Language& language, const View& view, bool warns_of_low_health) {
    const autoplay::Next next = autoplay::fight(view);
    if (!std::holds_alternative<Action>(next)) return std::nullopt;
    const FightForecast forecast = forecast_of(view, std::get<Action>(next));

    bool in_the_way = false;
    int damage = worst_answer(view, forecast);
    for (const Threat& threat : view.threats()) {
        if (threat.at != forecast.stand || forecast.surely_kills(threat.from)) continue;
        in_the_way = true;
        damage += threat.most_damage;
    }
    if (damage >= view.health()) return language.say("screen.fight.lethal", {{"damage", damage}});
    if (in_the_way) return language.say("screen.fight.in_the_way");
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
