#pragma once

#include "bots/leisure/errands.hpp"
#include "bots/leisure/resting.hpp"
#include "bots/level_explorer.hpp"

// All that the tactician does outside a fight.
namespace ark::bots {

// Chooses talents and gear, rests, runs errands, explores, and picks the way down.
class Leisure {
public:
    Leisure(Dice dice, bool uses_powers) : judge_(dice, uses_powers), explorer_(dice) {}

    // Call it before every action. It gives what takes no time: a talent, an enchantment or an answer.
    std::optional<Action> settle(const View& view, std::span<const Event> events);
    Action next(const View& view, std::span<const Event> events, const std::vector<SeenActor>& actors);
    // Only what touches nobody else: the pack, and the offers that it knows of.
    std::optional<Action> look_after_itself(const View& view);
    // The bot did something else, so its way must be planned anew.
    void interrupt() { explorer_.interrupt(); }

private:
    std::optional<Action> undisturbed(const View& view, std::span<const Event> events, bool is_alone);

    Judge judge_;
    LevelExplorer explorer_;
    Errands errands_;
    Resting resting_;
    PlaceId explored_;
    bool pack_changed_ = true;
    bool may_hold_unknown_ = true;
};

}  // namespace ark::bots
