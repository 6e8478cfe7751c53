#pragma once

#include <memory>
#include <span>

#include "rules/event.hpp"
#include "rules/view/view.hpp"

// Whole players. They see what a person sees, and nothing else.
namespace ark::bots {

ARK_ENUM(Bot, random, brawler, plain, tactician)

class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    // An action that the rules accept, given the events since the last one.
    virtual Action choose(const View& view, std::span<const Event> events) = 0;
};

// Its own dice come from the seed, so a seed and a bot always give the same run.
std::unique_ptr<Player> make_player(Bot bot, std::uint32_t seed);

}  // namespace ark::bots
