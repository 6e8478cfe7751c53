#pragma once

#include "bots/level_explorer.hpp"
#include "bots/player.hpp"
#include "bots/tactician/situation.hpp"

// The strongest bot, by which the game is balanced.
namespace ark::bots {

// Weighs every blow, spell, skill, item and step by the health that it expects to save.
// It reads effects and traits, never ids, so it plays packs too.
class Tactician final : public Player {
public:
    Tactician(Dice dice, Repertoire repertoire) : dice_(dice), repertoire_(repertoire), explorer_(dice) {}

    Action choose(const View& view, std::span<const Event> events) override;

private:
    std::optional<Action> in_danger(const View& view, const std::vector<SeenActor>& actors);
    std::optional<Action> at_leisure(const View& view, std::span<const Event> events);

    Dice dice_;
    Repertoire repertoire_;
    LevelExplorer explorer_;
    Patience patience_;
    bool pack_changed_ = true;
    int turns_given_ground_ = 0;
};

}  // namespace ark::bots
