#include "rules/forecast/warnings.hpp"

#include "rules/actions/actions.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/hazards.hpp"
#include "rules/forecast/announced.hpp"
#include "rules/forecast/forecaster.hpp"
#include "rules/forecast/risk.hpp"

namespace ark::rules {
namespace {

int unasked_limit(ReadContext context, const Actor& hero) {
    return std::max(unannounced_limit(hero), shown_risk(context, hero));
}

// What these set off against the hero is part of the risk on screen.
bool is_blow_in_hand(ReadContext context, const Actor& hero, const Action& action) {
    if (const auto* blow = std::get_if<action::Attack>(&action)) return !blow->with;
    const auto* step = std::get_if<action::Step>(&action);
    const Actor* other = step != nullptr ? context.actor_at(hero.at + step->direction) : nullptr;
    return other != nullptr && are_enemies(hero, *other);
}

// Most commands are, and this spares them a forecast.
bool is_plain_step(ReadContext context, const Actor& hero, const Action& action, Tick cost) {
    const auto* step = std::get_if<action::Step>(&action);
    if (step == nullptr || hero.has(Trait::confused) || hero.totals.trigger_events.has(TriggerEvent::step))
        return false;
    const Point cell = hero.at + step->direction;
    const PlaceIndex& index = context.index();
    if (index.occupied[cell] || index.occupied[cell + step->direction] || index.fumes[cell]) return false;
    const TerrainDef& terrain = context.terrain(cell);
    return !context.here().flags_at(cell).has(TerrainFlag::hazard_to_heroes) &&
           !may_hurt(context.content, terrain.on_enter) && !may_hurt(context.content, terrain.on_stay) &&
           announcements(context, context.state.now + cost).empty();
}

// The ground that the hero drops into by taking off what flies.
std::optional<Hazard> landing_hazard(ReadContext context, const Actor& body, const Action& action) {
    if (!body.has(Trait::flies)) return std::nullopt;
    const Hero& hero = context.hero(body);
    const PackItem* shed = std::visit(
        Overloaded{[&](const action::Remove& remove) { return held_at(hero, remove.item); },
                   [&](const action::Drop& drop) { return held_at(hero, drop.item); },
                   [&](const action::Equip& equip) { return displaced_by(context, hero, *held_at(hero, equip.item)); },
                   [](const auto&) -> const PackItem* { return nullptr; }},
        action);
    if (shed == nullptr || !is_active(context.content, *shed) ||
        !context.content[shed->item.kind].passive.traits.has(Trait::flies))
        return std::nullopt;
    const TerrainId ground = context.here().terrain[body.at];
    const bool touches = context.here().flags_at(body.at).has(TerrainFlag::acts_on_stay);
    return touches && is_hazard(context.content, ground) ? std::optional<Hazard>{ground} : std::nullopt;
}

// The sum of the announced blows that land on the cell in time; none if there are none.
std::optional<int> announced_on(ReadContext context, const Actor& hero, const std::vector<Announcement>& coming,
                                Point cell) {
    std::optional<int> total;
    for (const Announcement& announced : coming)
        if (const auto damage = threat_on(context.content, announced,
                                          forecast_announced(context, announced, hero, cell), hero.id, cell))
            total = total.value_or(0) + *damage;
    return total;
}

bool enters_marked_cell(ReadContext context, const Actor& hero, const std::vector<Point>& ends, Tick cost) {
    if (ends.size() == 1 && ends.front() == hero.at) return false;
    const std::vector<Announcement> coming = announcements(context, context.state.now + cost);
    const std::optional<int> here = announced_on(context, hero, coming, hero.at);
    return std::ranges::any_of(ends, [&](Point cell) { return announced_on(context, hero, coming, cell) > here; });
}

// Reads the forecast of an action for harm to the hero and to those who are no foes.
struct ForecastReader {
    ReadContext context;
    const Actor& hero;
    const Action& action;
    const Forecast& forecast;

    const Actor& actor(ActorId id) const { return *actor_with_id(context.here(), id); }

    bool is_harm(const Impact& one) const {
        const auto* gain = std::get_if<impact::StatusGain>(&one.what);
        if (gain == nullptr) return std::holds_alternative<impact::Harm>(one.what);
        return is_serious(context.content[gain->status]) &&
               (one.origin == HarmOrigin::direct || !is_under(actor(one.who), gain->status));
    }

    // What triggers do to the hero in a fight is the foe's answer, and belongs to the fight.
    bool is_fight() const {
        return std::ranges::any_of(forecast.impacts,
                                   [&](const Impact& one) { return are_enemies(hero, actor(one.who)); });
    }

    // A hero who stands in fire or gas is not asked about more of the same, unless entering it wounds.
    bool is_more_of_the_same(Hazard hazard) const {
        const CloudCell* cloud = context.cloud_at(hero.at);
        if (cloud != nullptr && hazard == Hazard{cloud->cloud}) return true;
        return hazard == Hazard{context.here().terrain[hero.at]} && !context.terrain(hero.at).is.has(Ground::trap) &&
               forecast.most_damage(hero.id) == 0;
    }

    void read_for_hero(Warning& warning) const {
        const bool fights = is_fight();
        for (const Exposure& exposure : forecast.exposures) {
            if (exposure.who != hero.id || (fights && exposure.origin == HarmOrigin::trigger)) continue;
            if (!warning.hazard && !is_more_of_the_same(exposure.hazard)) warning.hazard = exposure.hazard;
        }
        int answer = 0;
        for (const Impact& one : forecast.impacts) {
            if (one.who != hero.id || !is_harm(one)) continue;
            const auto* wound = std::get_if<impact::Harm>(&one.what);
            if (fights && one.origin == HarmOrigin::trigger) answer += wound != nullptr ? wound->most : 0;
            else if (one.origin != HarmOrigin::ground || !warning.hazard) warning.hurts_hero = true;
        }
        if (answer > 0 && answer > retaliation_risk(context, hero)) warning.hurts_hero = true;
    }

    // A neutral also resents being moved, and a blow that does nothing.
    void read_for_friends(Warning& warning) const {
        const auto add = [&](ActorId id, bool is_harmed, bool is_provoked) {
            const Side side = side_of(actor(id));
            if (id != hero.id && side != Side::foe && (is_harmed || (is_provoked && side == Side::neutral)))
                add_once(warning.friends, id);
        };
        const bool is_step = std::holds_alternative<action::Step>(action);
        for (const Impact& one : forecast.impacts) {
            const bool counts = one.origin != HarmOrigin::trigger || std::holds_alternative<impact::Harm>(one.what);
            add(one.who, counts && is_harm(one), !is_step && std::holds_alternative<impact::Move>(one.what));
        }
        for (const Exposure& exposure : forecast.exposures)
            add(exposure.who, exposure.origin != HarmOrigin::trigger, false);
        for (const ActorId id : forecast.immune) add(id, false, !is_step);
    }
};

}  // namespace

std::optional<Warning> warning_of(ReadContext context, const Actor& hero, const Action& action, Tick cost) {
    if (std::holds_alternative<action::Wait>(action) || is_plain_step(context, hero, action, cost)) return std::nullopt;
    const auto belief = belief_for(context, hero, action);
    Forecaster forecaster{belief ? belief->context() : context, {.viewer = &hero, .cells = ForecastCells::unlisted}};
    Figure& figure = forecaster.figure_of(hero);
    // The last turn of flight is too short for a step over a chasm.
    if (std::holds_alternative<action::Step>(action))
        if (auto later = less_protected(context, hero, 1)) figure.later_forms.push_back(std::move(*later));
    forecast_action(forecaster, hero, action);
    const Forecast forecast = forecaster.finish();

    Warning warning;
    const ForecastReader reader{context, hero, action, forecast};
    reader.read_for_friends(warning);
    for (const Figure& other : forecaster.figures())
        if (other.actor->is_hero() && other.actor->id != hero.id &&
            enters_marked_cell(context, *other.actor, other.cells, cost))
            add_once(warning.friends, other.actor->id);
    if (!is_blow_in_hand(context, hero, action)) {
        warning.hazard = landing_hazard(context, hero, action);
        reader.read_for_hero(warning);
        warning.enters_marked_cell = enters_marked_cell(context, hero, figure.cells, cost);
        warning.is_slow = cost > time_of(hero, std::max<int>(100, weapon_of(hero).delay)) &&
                          risk_of_action(context, hero, action, cost) > unasked_limit(context, hero);
    }
    return warning.endangers_hero() || !warning.friends.empty() ? std::optional{warning} : std::nullopt;
}

int loss_limit(ReadContext context, const Actor& hero, const Action& action, Tick cost) {
    const int limit = unasked_limit(context, hero);
    if (is_blow_in_hand(context, hero, action)) return limit;
    const auto warning = warning_of(context, hero, action, cost);
    return warning && warning->endangers_hero() ? std::max(limit, risk_of_action(context, hero, action, cost)) : limit;
}

bool harms_on_pickup(ReadContext context, const Actor& hero, ItemId item) {
    if (find_by(context.content[item].passive.triggers, &Trigger::on, TriggerEvent::pickup) == nullptr) return false;
    Forecaster forecaster{context, {.viewer = &hero, .cells = ForecastCells::unlisted}};
    forecaster.run_item_triggers(forecaster.figure_of(hero), item, TriggerEvent::pickup);
    const Forecast forecast = forecaster.finish();
    const Action pickup = action::Pickup{};
    Warning warning;
    ForecastReader{context, hero, pickup, forecast}.read_for_hero(warning);
    return warning.endangers_hero();
}

}  // namespace ark::rules
