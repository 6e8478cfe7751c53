#pragma once

#include <map>

#include "base/dice.hpp"
#include "bots/builds/loadout.hpp"

// What one bot thinks of a talent, an item or a lesson, given the build that it has.
namespace ark::bots {

// Thousandths of the build's strength.
using Appeal = int;

// It has tastes, as a player has: each key is liked a little more or less, differently in every run. They decide among
// things that are roughly as good, and never outweigh what is plainly bad.
class Judge {
public:
    Judge(Dice dice, bool uses_powers) : tastes_(dice.next()), uses_powers_(uses_powers) {}

    // Call it whenever the build may have changed.
    void observe(const View& view);
    bool uses_powers() const { return uses_powers_; }

    // From -spread to spread.
    Appeal taste(std::string_view key, Appeal spread) const;

    Appeal gain_from(TalentId talent) const;
    Appeal gain_from(const effect::Learn& lesson) const;
    // Put on in place of `displaced_by` it; below 0 if that is better.
    Appeal gain_from(Gear gear) const;
    Appeal gain_from_enchanting(Gear worn) const;
    Appeal gain_from_shedding(Gear worn) const;
    // What it would give up for that. None while a slot is free.
    std::optional<Gear> displaced_by(Gear gear) const { return trial_of(gear).displaced; }

    TalentId pick(std::span<const TalentId> talents) const;

private:
    struct Trial {
        Appeal gain = 0;
        std::optional<Gear> displaced;
    };

    std::int64_t liking(Loadout loadout) const;
    Appeal gain_from(const Loadout& other) const;
    const Trial& trial_of(Gear gear) const;

    std::uint32_t tastes_;
    bool uses_powers_;
    const Content* content_ = nullptr;
    Loadout loadout_;
    std::int64_t liking_ = 1;
    mutable std::map<std::pair<ItemId, int>, Trial> trials_;  // For this loadout.
};

}  // namespace ark::bots
