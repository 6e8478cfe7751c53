#pragma once

#include "base/lists.hpp"
#include "rules/read_context.hpp"

// What a creature is, given all that it bears.
namespace ark::rules {

const Body& body_of(ReadContext context, const Actor& actor);

inline bool is_active(const Content& content, const PackItem& held) {
    return held.worn || content[held.item.kind].carried;
}

// What the complication gives that creature. It goes by kind, so that a change of sides changes no totals.
const Passive* burden_of(const Content& content, ComplicationId complication, const Actor& actor);

template <class Visit>
void for_each_burden(ReadContext context, const Actor& actor, Visit&& visit) {
    for (const ComplicationId complication : context.state.complications)
        if (const Passive* burden = burden_of(context.content, complication, actor)) visit(*burden);
}

// All but those of its statuses.
template <class Visit>
void for_each_lasting_passive(ReadContext context, const Actor& actor, Visit&& visit) {
    visit(body_of(context, actor).passive);
    if (actor.is_hero()) {
        const Hero& hero = context.hero(actor);
        for (const TalentId talent : hero.talents) visit(context.content[talent].passive);
        for (const PackItem& held : hero.pack)
            if (is_active(context.content, held)) visit(context.content[held.item.kind].passive);
    }
    for_each_burden(context, actor, visit);
}

template <class Visit>
void for_each_passive(ReadContext context, const Actor& actor, Visit&& visit) {
    for_each_lasting_passive(context, actor, visit);
    for (const Affliction& affliction : actor.statuses) visit(context.content[affliction.status].passive);
}

// In the same order, but of a hero's talents and items only those with a trigger for the event.
template <class Visit>
void for_each_passive_on(TriggerEvent on, ReadContext context, const Actor& actor, Visit&& visit) {
    visit(body_of(context, actor).passive);
    if (actor.is_hero())
        for (const auto& [holder, events] : context.hero(actor).index.trigger_holders)
            if (events.has(on)) std::visit([&](auto id) { visit(context.content[id].passive); }, holder);
    for_each_burden(context, actor, visit);
    for (const Affliction& affliction : actor.statuses) visit(context.content[affliction.status].passive);
}

HeroIndex index_of_hero(ReadContext context, const Actor& body);
// A hero's index must be up to date.
Totals totals_of(ReadContext context, const Actor& actor);

inline const Weapon& weapon_of(const Actor& actor) { return actor.totals.weapon; }
std::vector<AbilityId> abilities_of(ReadContext context, const Actor& actor);
int cooldown_of(const Actor& actor, const AbilityDef& ability);
int turns_until_ready(ReadContext context, const Actor& actor, AbilityId ability);
int mana_cost(ReadContext context, const Actor& hero, FormId form, ElementId element);

// The share of that element's harm that it takes: 0 if nothing gets through.
int susceptibility(ReadContext context, const Actor& actor, std::optional<ElementId> element);
bool is_immune(ReadContext context, const Actor& actor, std::optional<ElementId> element);
int boosted(ReadContext context, const Actor& dealer, std::optional<ElementId> element, int damage);
bool shrugs_off(ReadContext context, const Actor& actor, StatusId status);
bool is_under(const Actor& actor, StatusId status);

inline bool is_alive_among(const Actor& actor, const std::vector<MonsterId>& kinds) {
    return actor.kind && actor.is_alive() && contains(kinds, *actor.kind);
}

Cause cause_of(const Actor& actor);

inline Side side_of(const Actor& actor) {
    if (actor.is_hero() || !actor.has(Trait::charmed) || actor.side == Side::neutral) return actor.side;
    return actor.side == Side::foe ? Side::ally : Side::foe;
}

inline bool are_enemies(const Actor& a, const Actor& b) {
    const Side ours = side_of(a);
    const Side theirs = side_of(b);
    return ours != theirs && ours != Side::neutral && theirs != Side::neutral;
}

inline bool is_unaware(const Actor& actor) {
    return side_of(actor) == Side::foe && (actor.mood == Mood::asleep || actor.mood == Mood::wander);
}

inline int reach_of(const Actor& actor) { return std::clamp(1 + actor.stats().reach, 1, sight_radius); }

// The percentage of the usual time that is left of `delay` at that much more speed.
constexpr int quickened(int delay, int speed) {
    using Delay = decltype(Weapon::delay);
    return speed == 0 ? delay : std::clamp(delay * 100 / std::max(1, 100 + speed), Delay::low, Delay::high);
}

// Of an action that takes `percent` of the usual time.
inline Tick time_of(const Actor& actor, int percent = 100) {
    return static_cast<int>(ticks_per_turn) * percent / actor.stats().speed;
}

}  // namespace ark::rules
