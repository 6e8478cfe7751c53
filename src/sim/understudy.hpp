#pragma once

#include "sim/boss_watch.hpp"

// What a boss would do to the same hero, played by the plain bot.
namespace ark::sim {

// As each boss is met, the plain bot plays a copy of the game to the end of that fight. The run is left as it was.
class Understudy {
public:
    // Call it after every command.
    void observe(const run::Run& run, const BossWatch& bosses);
    // The bosses that were still standing when the copy's hero died.
    const std::vector<MonsterId>& lost_to() const { return lost_to_; }

private:
    std::vector<MonsterId> tried_;
    std::vector<MonsterId> lost_to_;
};

}  // namespace ark::sim
