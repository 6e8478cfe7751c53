#pragma once

#include <functional>

#include "bots/player.hpp"
#include "sim/result.hpp"

// Lets a bot play many seeds, on several threads.
namespace ark::sim {

inline constexpr int most_commands = 30'000;

struct Study {
    const Content* content = nullptr;
    const Scenario* scenario = nullptr;  // Or the content's campaign.
    std::string_view scenario_source;
    bots::Bot bot = bots::Bot::tactician;
    // With none, classes take turns by seed, so a seed plays the same class in every shard.
    std::optional<ClassId> class_;
    int rank = 0;
    int party = 1;  // With more than one, the bot is the tactician, and the other heroes have the next classes.
    std::uint32_t first_seed = 0;
    std::uint64_t runs = 0;  // first_seed + runs - 1 must be a seed too.
    int jobs = 1;
    bool keeps_recordings = false;
    bool has_understudy = false;  // Only for a lone hero: see understudy.hpp.
};

struct Played {
    RunResult result;
    std::string recording;  // Only if the study keeps them.
};

Played play_one(const Study& study, std::uint32_t seed);

// Hands each run to `take`, one at a time and in seed order, until it returns false.
void simulate(const Study& study, const std::function<bool(const Played&)>& take);

}  // namespace ark::sim
