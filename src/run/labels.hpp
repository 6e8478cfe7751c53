#pragma once

#include "base/enum_set.hpp"

// What is said of a run outside its hashed state, and the list of the hall that this puts it in.
namespace ark::run {

ARK_ENUM(Label, daily,
         chosen_seed,  // Its seed was not drawn for it.
         daily_retry,  // The day's seed had been played before.
         scouted,      // Its seed was also played elsewhere while it lasted, such as from a slot.
         modded,       // A pack changed its rules.
         practice,     // It went back in time, or began at a rank that was not open or with a twist of its choice.
         scenario, party)
using Labels = EnumSet<Label>;

// Runs are only compared within one of these.
ARK_ENUM(HallList, fair, chosen_seed, daily_retry, scouted, modded, party, practice, scenario)

constexpr HallList list_of(Labels labels) {
    if (labels.has(Label::scenario)) return HallList::scenario;
    if (labels.has(Label::practice)) return HallList::practice;
    if (labels.has(Label::party)) return HallList::party;
    if (labels.has(Label::modded)) return HallList::modded;
    if (labels.has(Label::scouted)) return HallList::scouted;
    if (labels.has(Label::daily_retry)) return HallList::daily_retry;
    return labels.has(Label::chosen_seed) ? HallList::chosen_seed : HallList::fair;
}

// Whether it enters the player's records, and can open a rank.
constexpr bool counts_for_records(Labels labels) { return list_of(labels) < HallList::modded; }

}  // namespace ark::run
