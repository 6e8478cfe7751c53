#pragma once

#include "rules/view/view.hpp"

// When the tactician rests.
namespace ark::bots {

class Resting {
public:
    // With no foe about. It gives up for a while where rest does no good.
    bool goes_on(const View& view);

private:
    Turn last_rest_ = 0;
    Turn last_gain_ = 0;
    Turn not_before_ = 0;
    int best_ = 0;  // Health and mana, in this rest.
};

}  // namespace ark::bots
