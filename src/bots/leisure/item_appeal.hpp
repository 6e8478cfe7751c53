#pragma once

#include "bots/builds/judge.hpp"

// What an item would be worth to the tactician.
namespace ark::bots {

inline constexpr Appeal appeal_of_enchantment = 50;
inline constexpr int gold_per_appeal = 5;

// Whether using the item has an effect of that kind.
template <class Kind>
bool does(const ItemDef& def) {
    return def.use && std::ranges::any_of(def.use->effects, [](const Effect& effect) {
               return std::holds_alternative<Kind>(effect.do_);
           });
}

// Beside what the pack holds already. 0 or less for what it would not take as a gift.
Appeal appeal_of(const View& view, const Judge& judge, const SeenItem& item);

}  // namespace ark::bots
