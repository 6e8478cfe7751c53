#pragma once

#include "rules/turn_context.hpp"

// Which talents a hero is offered, and gaining one.
namespace ark::rules {

// How many choices the class can be given in all.
inline int most_talent_choices(const ClassDef& def) { return count_of(def.talents) + count_of(def.talent_pool); }
bool can_be_chosen(const ClassDef& def, TalentId talent);
// Empty unless a choice is waiting.
std::vector<TalentId> talents_on_offer(ReadContext context, const Hero& hero);
void gain_talent(TurnContext& game, Actor& hero, TalentId talent);

}  // namespace ark::rules
