#pragma once

#include "content/content.hpp"

// The events that can set off a trigger of each kind of definition.
namespace ark {

using TriggerEvents = EnumSet<TriggerEvent>;

template <class Def>
TriggerEvents events_of(const Def& def) {
    using enum TriggerEvent;
    if constexpr (std::same_as<Def, SpotDef>) return {use, enter, look};
    if constexpr (std::same_as<Def, PlaceDef>) return {enter, look, turn};
    TriggerEvents events{kill, slay, hit, struck, dodge, hurt, shrug, step, turn, ambush, miss, slam};
    if constexpr (!std::same_as<Def, MonsterDef>)
        events.add({cast, wait, skill, throw_, consume, arrive, battle, victory});
    if constexpr (std::same_as<Def, MonsterDef> || std::same_as<Def, StatusDef> || std::same_as<Def, ComplicationDef>)
        events.add({use, look, talk, wake});
    if constexpr (std::same_as<Def, ItemDef>) {
        if (!def.carried && slots_for(def.category) == 0) events = {};
        events.add({pickup, drop, use, look});
    }
    return events;
}

}  // namespace ark
