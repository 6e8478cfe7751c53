#pragma once

#include "rules/view/view.hpp"

// What bleeding, poison and the like will still cost the hero.
namespace ark::autoplay {

// The health that lingering wounds will still take from the hero.
inline int wounds_to_come(const View& view) {
    int damage = 0;
    for (const Affliction& affliction : view.hero().body.statuses)
        damage += view.content()[affliction.status].damage * affliction.turns;
    return damage;
}

inline bool is_wasting_away(const View& view) { return wounds_to_come(view) >= view.health(); }

}  // namespace ark::autoplay
