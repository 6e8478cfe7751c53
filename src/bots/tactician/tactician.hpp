#pragma once

#include "bots/leisure/leisure.hpp"
#include "bots/player.hpp"
#include "bots/tactician/situation.hpp"

// The strongest bot, by which the game is balanced.
namespace ark::bots {

// Weighs every blow, spell, skill, item and step by the health that it expects to save.
// It reads effects and traits, never ids, so it plays packs too.
class Tactician final : public Player {
public:
    Tactician(Dice dice, Repertoire repertoire)
        : dice_(dice), repertoire_(repertoire), leisure_(dice, repertoire == Repertoire::full) {}

    Action choose(const View& view, std::span<const Event> events) override;
    // Its two halves, for a companion. The first gives none while there is no fight.
    std::optional<Action> fight(const View& view, std::span<const Event> events);
    Leisure& leisure() { return leisure_; }

private:
    std::optional<Action> fight(const View& view, const std::vector<SeenActor>& actors);
    std::optional<Action> in_danger(const View& view, const std::vector<SeenActor>& actors);

    Dice dice_;
    Repertoire repertoire_;
    Leisure leisure_;
    Patience patience_;
    int turns_given_ground_ = 0;
    PlaceId place_;
    std::optional<Post> post_;  // Kept while the boss is out of sight.
};

}  // namespace ark::bots
